import { maxBy } from '../common/collections.js';
import { DATE_PARTS, DATE_SUBJECTS, NAME_PARTS, partOf } from './contrasts.js';
import type { Profile } from './profile.js';
import { dot, dotProducts, unit, type Vector } from './vectors.js';

/** A value that some forms ask for whole and others in parts. */
interface SplitValue {
  term: string;
  /** A box that has one of these terms, and no part, asks for the whole. */
  signs: string[];
  parts: string[];
}

const SPLIT_VALUES: SplitValue[] = [
  { term: 'date', signs: DATE_SUBJECTS, parts: DATE_PARTS },
  { term: 'name', signs: ['name'], parts: NAME_PARTS },
];

/** The parts of one value stand this close together. */
const REACH = 3;

/** A whole is a little less like a part than like another whole. */
const AS_PART = 0.95;

/**
 * For each pair of a whole and a part, row by row: how alike the values are that they ask for or belong to.
 * "Departure date" is as like the day of departure as it is like the month. Other pairs have 0.
 */
export function wholeAndPartLikeness(left: Profile[], right: Profile[]): Float32Array {
  const likeness = new Float32Array(left.length * right.length);
  for (const value of SPLIT_VALUES) {
    const subjects = (side: Profile[], fits: (index: number) => boolean): Vector[] =>
      side.map((profile, index) => (fits(index) ? subjectOf(profile, value) : new Map()));
    const wholes = (side: Profile[]): Vector[] => subjects(side, (index) => isWhole(side[index]!, value));
    const parts = (side: Profile[]): Vector[] => subjects(side, (index) => fellowsOf(side, index, value).length > 0);
    for (const table of [dotProducts(wholes(left), parts(right)), dotProducts(parts(left), wholes(right))]) {
      table.forEach((cosine, at) => (likeness[at] = Math.max(likeness[at]!, AS_PART * cosine)));
    }
  }
  return likeness;
}

/** If `side[index]` is a part of what `whole` asks for, the indexes of the other parts. */
export function otherPartsOf(whole: Profile, side: Profile[], index: number): number[] {
  return SPLIT_VALUES.flatMap((value) => (isWhole(whole, value) ? fellowsOf(side, index, value) : []));
}

function isWhole({ question, meaning }: Profile, { signs, parts }: SplitValue): boolean {
  return question.options.length === 0 && signs.some((sign) => meaning.has(sign)) && !partOf(meaning, parts);
}

/** The month and the year that go with a day. */
function fellowsOf(side: Profile[], index: number, value: SplitValue): number[] {
  const own = partOf(side[index]!.meaning, value.parts);
  if (!own) return [];
  const near = Array.from({ length: 2 * REACH + 1 }, (_, step) => index - REACH + step).filter((other) => side[other]);
  const subject = subjectOf(side[index]!, value);
  const closeness = (other: number): number =>
    dot(subject, subjectOf(side[other]!, value)) - 0.1 * Math.abs(other - index);
  return value.parts.flatMap((part) => {
    const candidates = part === own ? [] : near.filter((other) => partOf(side[other]!.meaning, value.parts) === part);
    return maxBy(candidates, closeness) ?? [];
  });
}

/** A meaning with the whole in place of its parts. What a date is the date of matters most. */
function subjectOf({ meaning }: Profile, { term, parts }: SplitValue): Vector {
  const rest = [...meaning].filter(([other]) => other !== term && !parts.includes(other));
  return unit(
    new Map(rest.map(([other, weight]) => [other, weight * (DATE_SUBJECTS.includes(other) ? 2 : 1)])).set(term, 0.6),
  );
}
