import { gather, groupBy } from '../common/collections.js';
import { remember } from '../common/remember.js';
import type { Vector } from './vectors.js';

export const DATE_PARTS = ['day', 'month', 'year'];
export const NAME_PARTS = ['given-name', 'middle-name', 'family-name'];

/** What a date may be the date of. */
export const DATE_SUBJECTS = ['date', 'birth', 'expiry', 'card', 'depart', 'return', 'arrive', 'start', 'end'];

/** Stands for having none of a contrast's other terms, where that is a side too. No word gives it. */
const PLAIN = '(plain)';

/** Terms that exclude each other. */
const CONTRASTS = [
  [...DATE_PARTS, 'time'],
  ['date', 'time'],
  [...NAME_PARTS, 'username'],
  ['address', 'city', 'region', 'postal-code', 'country', 'email', 'phone', 'fax'],
  ['adult', 'child', 'infant', 'senior'],
  [PLAIN, 'work', 'mobile'],
  ['question', 'answer'],
  ['from', 'to'],
  ['depart', 'return', 'arrive'],
  ['start', 'end'],
  ['min', 'max'],
  ['billing', 'shipping'],
  ['birth', 'card', 'depart'],
  [PLAIN, 'confirm'],
  [PLAIN, 'second', 'third'],
];

/** For each contrast, the term of it that weighs most; empty where none does. */
export type Sides = readonly string[];

const PLACES = groupBy(
  CONTRASTS.flatMap((terms, contrast) => terms.map((term) => ({ term, contrast }))),
  ({ term }) => term,
);

/** A term must weigh more than this to take a meaning off the plain side. */
const PLAIN_WEIGHTS = CONTRASTS.map((terms): number => (terms.includes(PLAIN) ? 0.2 : 0));
const PLAIN_SIDES = CONTRASTS.map((terms): string => (terms.includes(PLAIN) ? PLAIN : ''));

export function sidesOf(meaning: Vector): Sides {
  const [sides, weights] = [PLAIN_SIDES.slice(), PLAIN_WEIGHTS.slice()];
  meaning.forEach((weight, term) => {
    for (const { contrast } of PLACES.get(term) ?? []) {
      if (weight < weights[contrast]!) continue;
      sides[contrast] = weight > weights[contrast]! ? term : '';
      weights[contrast] = weight;
    }
  });
  return sharedSides(sides.join());
}

/** A large schema has hundreds of thousands of meanings, with few different sides among them. */
const sharedSides = remember((joined): Sides => joined.split(','));

/** The contrasts of which a meaning has several terms, as those terms. */
export function clashesIn(meaning: Vector): string[][] {
  const places = gather([...meaning.keys()], (term) => PLACES.get(term) ?? []);
  if (places.length < 2) return [];
  const terms = [...groupBy(places, ({ contrast }) => contrast).values()].map((own) => own.map(({ term }) => term));
  return terms.filter(({ length }) => length > 1);
}

export function contrasts(a: Sides, b: Sides): boolean {
  return a.some((side, index) => side !== b[index] && side !== '' && b[index] !== '');
}

/** The one part that stands out in a meaning. A box that names them all ("DD/MM/YYYY") is no part. */
export function partOf(meaning: Vector, parts: string[]): string | undefined {
  const weightOf = (part: string): number => meaning.get(part) ?? 0;
  return parts.find(
    (part) => weightOf(part) > 0.25 && parts.every((other) => other === part || weightOf(part) > 1.5 * weightOf(other)),
  );
}
