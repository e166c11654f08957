import { maxBy } from '../common/collections.js';
import type { Vector } from './vectors.js';

export const DATE_PARTS = ['day', 'month', 'year'];
export const NAME_PARTS = ['given-name', 'middle-name', 'family-name'];

/** What a date may be the date of. */
export const DATE_SUBJECTS = ['date', 'birth', 'expiry', 'card', 'depart', 'return', 'arrive', 'start', 'end'];

/** Terms that exclude each other. In a set with an empty term, having none of the others is a side too. */
export const CONTRASTS = [
  [...DATE_PARTS, 'time'],
  ['date', 'time'],
  [...NAME_PARTS, 'username'],
  ['address', 'city', 'region', 'postal-code', 'country', 'email', 'phone', 'fax'],
  ['adult', 'child', 'infant', 'senior'],
  ['', 'work', 'mobile'],
  ['question', 'answer'],
  ['from', 'to'],
  ['depart', 'return', 'arrive'],
  ['start', 'end'],
  ['min', 'max'],
  ['billing', 'shipping'],
  ['birth', 'card', 'depart'],
  ['', 'confirm'],
  ['', 'second', 'third'],
];

/** For each contrast, the term of it that weighs most, if one does. */
export type Sides = (string | undefined)[];

export function sidesOf(meaning: Vector): Sides {
  const weightOf = (term: string): number => (term === '' ? 0.2 : (meaning.get(term) ?? 0));
  return CONTRASTS.map((terms) => {
    const best = maxBy(terms, weightOf)!;
    return terms.some((term) => term !== best && weightOf(term) >= weightOf(best)) ? undefined : best;
  });
}

export function contrasts(a: Sides, b: Sides): boolean {
  return a.some((side, index) => side !== undefined && b[index] !== undefined && side !== b[index]);
}

/** The one part that stands out in a meaning. A box that names them all ("DD/MM/YYYY") is no part. */
export function partOf(meaning: Vector, parts: string[]): string | undefined {
  const [first, second] = parts.map((part) => [part, meaning.get(part) ?? 0] as const).sort((a, b) => b[1] - a[1]);
  return first![1] > Math.max(0.25, 1.5 * second![1]) ? first![0] : undefined;
}
