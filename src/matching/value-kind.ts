import { allCountries } from 'country-region-data';
import { remember } from '../common/remember.js';
import type { Option } from './field.js';
import { plainText } from './terms/plain-text.js';

/** What a list of options is a list of. Each kind but `count` and `yes-no` is also a term of the lexicon. */
export type ValueKind =
  | 'day'
  | 'month'
  | 'year'
  | 'time'
  | 'count'
  | 'yes-no'
  | 'country'
  | 'dial-code'
  | 'region'
  | 'gender'
  | 'salutation'
  | 'card'
  | 'currency'
  | 'cabin'
  | 'trip'
  | 'marital'
  | 'language'
  | 'source'
  | 'education'
  | 'time-zone'
  | 'question';

/** Forms list these countries' regions by name or by code; other countries' codes are seldom shown. */
export const CODED_REGIONS = allCountries.filter(([, code]) => ['US', 'CA', 'AU', 'BR', 'IT', 'MX'].includes(code));

const COUNTRY_NAMES = new Set(allCountries.map(([name]) => plainText(name)));
const REGIONS = new Set(CODED_REGIONS.flatMap(([, , regions]) => regions.flat().map(plainText)));

/** The first letters of each month's name in the main European languages. */
const MONTHS = [
  'jan|ene|gen|янв',
  'feb|fev|фев',
  'mar|maa|mrt|мар',
  'apr|avr|abr|апр',
  'may|mai|mei|mag|maj|ма[ия]',
  'jun|juin|giu|июн',
  'jul|juil|lug|июл',
  'aug|aou|ago|авг',
  'sep|set|сен',
  'oct|okt|ott|out|окт',
  'nov|ноя',
  'dec|dez|dic|дек',
].map((starts) => new RegExp(`^(\\d+ )?(${starts})\\p{L}*( \\d+)?$`, 'u'));

/** From 1 to 12, or 0 if the text names no month. */
export function monthOf(plain: string): number {
  return MONTHS.findIndex((month) => month.test(plain)) + 1;
}

/** A kind, the share of options that must pass its test, and the test. The first kind that fits wins. */
const TESTS: [ValueKind, number, (plain: string, text: string) => boolean][] = [
  ['yes-no', 0.6, (plain) => /^(yes|no|ja|nein|oui|non|si|да|нет)( |$)/.test(plain)],
  ['year', 0.6, (plain) => /^(19|20)\d\d$/.test(plain)],
  ['month', 0.7, (plain) => monthOf(plain) > 0],
  ['time-zone', 0.5, (plain) => /\b(gmt|utc)\b/.test(plain)],
  ['dial-code', 0.6, (plain) => /\+ ?\d{1,4}\b/.test(plain)],
  [
    'time',
    0.5,
    (plain, text) => /\b\d\d?:\d\d/.test(text) || /\b(\d+ ?[ap] ?m|morning|afternoon|evening)\b/.test(plain),
  ],
  ['region', 0.45, (plain) => REGIONS.has(plain)],
  ['country', 0.25, (plain) => COUNTRY_NAMES.has(plain)],
  [
    'gender',
    0.5,
    (plain) =>
      /^(m|f|male|female|man|woman|men|women|mannlich|weiblich|(un )?homme|(une )?femme|hombre|mujer|мужскои|женскии|男性?|女性?)$/.test(
        plain,
      ),
  ],
  ['salutation', 0.3, (plain) => /^(mr|mrs|ms|miss|dr|herr|frau|mme|madame|monsieur|sr|sra|dhr|mevr)$/.test(plain)],
  ['card', 0.3, (plain) => /^(visa|master ?card|amex|american express|discover|diners)/.test(plain)],
  ['currency', 0.4, (plain) => /\b(usd|eur|gbp|dollars?|euros?|pounds?|sterling)\b/.test(plain) && !/\d/.test(plain)],
  ['cabin', 0.5, (plain) => /^(premium )?(economy|coach|business( class)?$|first( class)?$)/.test(plain)],
  ['trip', 0.5, (plain) => /^(round ?trip|one ?way|return$|multi)/.test(plain)],
  ['marital', 0.3, (plain) => /^(single$|married|divorced|widow|separated)/.test(plain)],
  ['language', 0.1, (plain) => /^(english|french|german|spanish|deutsch|francais|espanol|arabic|chinese)$/.test(plain)],
  ['source', 0.15, (plain) => /\b(search engine|friend|word of mouth|banner|advert\w*|newspaper)\b/.test(plain)],
  ['education', 0.3, (plain) => /\b(high school|college|bachelor\w*|masters?|graduate|doctora\w+)\b/.test(plain)],
  ['question', 0.3, (plain, text) => text.endsWith('?') || /\b(maiden name|pet|favou?rite)\b/.test(plain)],
];

/** Enough of a long list to tell its kind. */
const SAMPLE = 40;

export function valueKindOf(options: readonly Option[]): ValueKind | null {
  if (options.length < 2) return null;
  return kindOfSample(
    options
      .slice(0, SAMPLE)
      .map(({ text }) => text.slice(0, 60).trim())
      .join('\0'),
  );
}

const kindOfSample = remember((sample): ValueKind | null => {
  const texts = sample.split('\0');
  const plains = texts.map(plainText);
  const fits = ([, share, test]: (typeof TESTS)[number]): boolean =>
    plains.filter((plain, index) => test(plain, texts[index]!)).length >= Math.max(2, share * plains.length);
  return numberKindOf(plains) ?? TESTS.find(fits)?.[0] ?? null;
});

function numberKindOf(plains: string[]): ValueKind | null {
  const numbers = plains.filter((plain) => /^\d\d?(st|nd|rd|th)?$/.test(plain)).map((plain) => parseInt(plain));
  if (numbers.length < 0.7 * plains.length) return null;
  const distinct = new Set(numbers.filter(Boolean));
  const runsTo = (last: number): boolean => distinct.size === last && Math.max(...distinct) === last;
  return runsTo(31) ? 'day' : runsTo(12) ? 'month' : 'count';
}
