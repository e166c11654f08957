import { countryShortCodes } from 'country-region-data';
import { groupBy, maxBy } from '../common/collections.js';
import { optionsOf, type Field, type Option } from './field.js';
import { plainText } from './terms/plain-text.js';
import { CODED_REGIONS, monthOf, valueKindOf, type ValueKind } from './value-kind.js';

export interface OptionMatch {
  left: Option;
  right: Option;
}

/** Pairs the options of two fields that mean the same: "CA" and "California", "03" and "March". */
export function matchOptions(left: Field, right: Field): OptionMatch[] {
  const [lefts, rights] = [optionsOf(left), optionsOf(right)];
  return pairOptions(lefts, rights).map(([i, j]) => ({ left: lefts[i]!, right: rights[j]! }));
}

/** Indexes of options, each used once, in the order of the left ones. */
export function pairOptions(left: Option[], right: Option[]): [number, number][] {
  const kinds = [valueKindOf(left), valueKindOf(right)];
  const [lefts, rights] = [left, right].map((options, side) => readingsOf(options, kinds[side] ?? kinds[1 - side]!));
  const pairs = new Map<number, number>();
  const taken = new Set<number>();
  // Like texts are paired first, so that a weaker reading takes no option that a stronger one needs.
  for (const [mine, theirs] of READINGS) {
    const waiting = groupBy([...right.keys()].reverse(), (j) => (taken.has(j) ? '' : rights![j]![theirs]));
    for (const [i, reading] of lefts!.entries()) {
      const j = pairs.has(i) || !reading[mine] ? undefined : waiting.get(reading[mine])?.pop();
      if (j === undefined) continue;
      pairs.set(i, j);
      taken.add(j);
    }
  }
  return [...pairs].sort(([a], [b]) => a - b);
}

/** What each option says, the same however it is written. Prompts such as "Select…" say nothing. */
export function meaningsOf(options: Option[], kind: ValueKind | null): string[] {
  return readingsOf(options, kind).flatMap(({ meaning }) => meaning || []);
}

/** The ways to read an option; empty where there is none. */
interface Reading {
  text: string;
  meaning: string;
  /** The submitted value, unless it is a number: those are a site's own. */
  code: string;
}

const READINGS: [keyof Reading, keyof Reading][] = [
  ['text', 'text'],
  ['meaning', 'meaning'],
  ['text', 'code'],
  ['code', 'text'],
  ['code', 'code'],
];

export function isPrompt(plain: string): boolean {
  return /^(please|select|choose|pick|bitte|selecc?ion\w*|choisi\w*)\b/.test(plain);
}

function readingsOf(options: Option[], kind: ValueKind | null): Reading[] {
  const texts = options.map(({ text }) => plainText(text));
  const meaningOf = interpreterOf(kind, texts);
  return options.map(({ value }, index) => {
    const text = texts[index]!;
    if (isPrompt(text)) return { text: '', meaning: '', code: '' };
    const code = /\d/.test(value) ? '' : plainText(value);
    return { text, meaning: meaningOf(text) ?? text.replace(/\b0+(?=\d)| (?=\D)/g, ''), code };
  });
}

function interpreterOf(kind: ValueKind | null, texts: string[]): (text: string) => string | undefined {
  if (kind === 'month') return (text) => (monthOf(text) && !/\d{4}/.test(text) ? String(monthOf(text)) : undefined);
  if (kind === 'year') return (text) => /^(?:20|19)?(\d\d)$/.exec(text)?.[1];
  if (kind === 'gender') return (text) => GENDERS.find(([, wording]) => wording.test(text))?.[0];
  if (kind === 'country') return (text) => countryCodes().get(text);
  if (kind !== 'region') return () => undefined;
  // Countries share codes (WA, MT, PA), so the list as a whole decides whose they are.
  const own = maxBy(REGION_NAMES, (names) => texts.filter((text) => names.has(text)).length)!;
  return (text) => own.get(text) ?? REGION_NAMES.find((names) => names.has(text))?.get(text);
}

const GENDERS: [string, RegExp][] = [
  ['male', /^(m|male|man|men|mannlich|homme)$/],
  ['female', /^(f|female|woman|women|weiblich|femme)$/],
];

/** For each country: its regions' names, by name and by code. */
const REGION_NAMES = CODED_REGIONS.map(
  ([, , regions]) => new Map(regions.flatMap((region) => region.map((key) => [plainText(key), plainText(region[0])]))),
);

const COUNTRY_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
let codesByName: Map<string, string> | undefined;

function countryCodes(): Map<string, string> {
  if (codesByName) return codesByName;
  codesByName = new Map(
    Object.entries({ usa: 'US', 'united states of america': 'US', uk: 'GB', 'great britain': 'GB' }),
  );
  for (const language of COUNTRY_LANGUAGES) {
    const names = new Intl.DisplayNames(language, { type: 'region' });
    for (const code of countryShortCodes)
      codesByName.set(plainText(names.of(code)!), code).set(code.toLowerCase(), code);
  }
  return codesByName;
}
