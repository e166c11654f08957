import { lettersOf, wordsOf, wordsOfName } from '../../labels/words.js';
import type { Question } from '../questions.js';
import { withoutAccents } from '../terms/plain-text.js';
import { termsOfName, termsOfText, type Term } from '../terms/terms-of.js';
import { valueKindOf } from '../value-kind.js';
import type { OutlineField } from './outline.js';

/** Features and their strengths. */
export class Features {
  readonly names: string[] = [];
  readonly values: number[] = [];

  add(name: string, value = 1): void {
    this.names.push(name);
    this.values.push(value);
  }

  /** The members share one strength, so that a long text does not outweigh a short one. */
  addSet(prefix: string, members: Iterable<string>, strength = 1): void {
    const distinct = new Set(members);
    const value = strength / Math.sqrt(distinct.size);
    for (const member of distinct) this.add(`${prefix} ${member}`, value);
  }
}

/** What a question says of itself, before its place in the form is looked at. */
export interface Reading {
  features: Features;
  /** The lexicon's terms in its caption, its names and its options. */
  terms: string[];
  /** The one that says most. */
  head: string;
}

const CAPTION_CHARACTERS = 80;

export function readQuestion(question: Question<OutlineField>): Reading {
  const features = new Features();
  const field = question.fields[0]!;
  const captionTerms = readCaptions(question, features);
  const nameTerms = readNames(field, features);
  const valueKind = readOptions(question, features);
  readControl(field, features);
  const tokenTerms = known(termsOfName(autocompleteOf(field)));
  const terms = [...new Set([...captionTerms, ...nameTerms, ...(valueKind ? [valueKind] : []), ...tokenTerms])];
  for (const term of terms) features.add(`t ${term}`, 2.5);
  for (const term of terms) features.add(`tk ${term} ${question.kind}`, 0.5);
  features.add(`ts ${terms.toSorted().join(' ')}`, 0.7);
  return { features, terms, head: headOf(terms) ?? question.kind };
}

/** Terms that qualify what is asked for, or hold it. */
const MODIFIERS = new Set(
  'billing shipping new home work alternate type number confirm second third mobile'.split(' '),
);

function headOf(terms: string[]): string | undefined {
  const head = terms.find((term) => !MODIFIERS.has(term)) ?? terms[0];
  return head === 'address' && terms.includes('second') ? 'second address' : head;
}

function autocompleteOf({ autocomplete = '' }: OutlineField): string {
  return autocomplete.toLowerCase().trim().split(/\s+/).at(-1)!.slice(0, 40);
}

function known(terms: Term[]): string[] {
  return terms.filter((term) => term.known).map((term) => term.text);
}

function readCaptions({ label, group, fields }: Question<OutlineField>, features: Features): string[] {
  const { placeholder, description, hint, defaultValue } = fields[0]!;
  const caption = withoutAccents((label || description || '').slice(0, CAPTION_CHARACTERS));
  const terms = known(termsOfText(caption));
  const words = wordsOf(caption);
  features.add(`l= ${words.join(' ')}`);
  features.add(`l# ${sizeOf(words.length)}`, 0.5);
  features.addSet('l', words);
  features.addSet('w', words);
  features.addSet('g', gramsOf(words.slice(0, 6)), 1.5);
  features.addSet('lt', terms);
  features.add(`lt= ${terms.slice(0, 4).join(' ')}`);
  const asides = [placeholder, description, hint, defaultValue].filter((text) => text && text !== label).join(' ');
  const asideTerms = known(termsOfText(asides));
  features.addSet('w', wordsOf(withoutAccents(asides.slice(0, CAPTION_CHARACTERS))), 0.7);
  features.addSet('at', asideTerms, 0.7);
  if (placeholder) features.add(`shape ${shapeOf(placeholder)}`, 0.7);
  features.addSet('gw', wordsOf(withoutAccents(group.slice(0, CAPTION_CHARACTERS))), 0.5);
  features.addSet('gt', known(termsOfText(group)), 0.7);
  return terms.length > 0 ? terms : asideTerms;
}

function readNames({ name, htmlId, ancestors = [] }: OutlineField, features: Features): string[] {
  const names = [name, htmlId].flatMap((text) => (text ? [text.slice(-CAPTION_CHARACTERS)] : []));
  const words = names.map(wordsOfName);
  const terms = names.map((text) => known(termsOfName(text)));
  features.addSet('n', words.flat());
  features.addSet('w', words.flat());
  features.addSet('g', gramsOf(words.flatMap((list) => list.slice(-3))), 1.5);
  features.addSet(
    'n$',
    words.flatMap((list) => list.slice(-1)),
  );
  features.addSet(
    'n$$',
    words.map((list) => list.slice(-2).join('')),
  );
  features.addSet('nt', terms.flat());
  features.addSet(
    'nt$',
    terms.map((list) => list.slice(-2).join(' ')),
  );
  const markup = ancestors.slice(0, 3).map(({ id = '', className = '' }) => `${className} ${id}`);
  features.addSet(
    'ct',
    markup.flatMap((text) => known(termsOfName(text))),
    0.7,
  );
  features.addSet('c', wordsOfName(ancestors[0]?.className?.slice(0, CAPTION_CHARACTERS) ?? ''), 0.3);
  return terms[0]?.length ? terms[0].toReversed() : terms.flat().reverse();
}

function readOptions({ options }: Question<OutlineField>, features: Features): string | null {
  if (options.length === 0) return null;
  const valueKind = valueKindOf(options);
  const texts = options.slice(0, 6).map(({ text }) => withoutAccents(text.slice(0, 40)));
  features.add(`o= ${valueKind}`);
  features.add(`o# ${sizeOf(options.length)}`, 0.7);
  features.add(
    `ovalue ${valueKind} ${options.at(-1)!.value.slice(0, 4).replace(/\p{L}/gu, 'a').replace(/\d/g, '0')}`,
    0.7,
  );
  features.addSet('o', texts.flatMap(wordsOf));
  features.addSet(
    'ot',
    texts.flatMap((text) => known(termsOfText(text))),
    0.7,
  );
  features.addSet('oshape', texts.slice(1).map(shapeOf), 0.5);
  return valueKind;
}

function readControl(field: OutlineField, features: Features): void {
  const { maxLength, pattern, required, readOnly, disabled, multiple } = field.constraints ?? {};
  features.add(`k ${field.kind}`, 2.5);
  if (field.autocomplete) features.add(`ac ${autocompleteOf(field)}`, 1.5);
  if (field.defaultValue) features.add(`default ${shapeOf(field.defaultValue)}`, 0.5);
  if (maxLength) features.add(`max ${maxLength < 12 ? maxLength : `~${sizeOf(maxLength)}`}`, 0.7);
  if (pattern) features.add(`pattern ${/\\d|0-9/.test(pattern)}`, 0.5);
  for (const [name, isSet] of Object.entries({ required, readOnly, disabled, multiple }))
    if (isSet) features.add(name, 0.7);
}

/** Pieces of words, which carry over between inflections, compounds and kindred languages. */
function gramsOf(words: string[]): string[] {
  return words.flatMap((word) => {
    const size = lettersOf(word).charCodeAt(0) > 0x2e00 ? 2 : 4;
    const padded = `<${word.slice(0, 24)}>`;
    return Array.from({ length: Math.max(1, padded.length - size + 1) }, (_, start) =>
      padded.slice(start, start + size),
    );
  });
}

/** "MM / YY" gives "a / a", and "12345" gives "00000". */
function shapeOf(text: string): string {
  return text
    .slice(0, 40)
    .replace(/\p{L}[\p{L} ]*/gu, 'a')
    .replace(/\d/g, '0')
    .slice(0, 12);
}

/** Counts on a scale that doubles. */
export function sizeOf(count: number): number {
  return Math.ceil(Math.log2(count + 1));
}
