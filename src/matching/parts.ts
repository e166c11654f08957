import { maxBy } from '../common/collections.js';
import { DATE_PARTS, NAME_PARTS } from './contrasts.js';
import { DATE_SUBJECTS, partOf, type Profile } from './profile.js';
import { dot, unit, type Vector } from './vectors.js';

/** Values that some forms ask for whole and others in parts: the terms of the whole, and those of its parts. */
const SPLIT_VALUES = [
  { whole: DATE_SUBJECTS, parts: DATE_PARTS },
  { whole: ['name'], parts: NAME_PARTS },
];

/** The parts of one value stand this close together. */
const REACH = 3;

/**
 * If `whole` asks in one box for what `side[index]` asks only a part of, the indexes of the other parts:
 * the month and the year that go with a day. Otherwise none.
 */
export function otherPartsOf(whole: Profile, side: Profile[], index: number): number[] {
  if (whole.question.options.length > 0) return [];
  return SPLIT_VALUES.flatMap(({ whole: terms, parts }) => {
    const own = partOf(side[index]!.meaning, parts);
    if (!own || partOf(whole.meaning, parts) || !terms.some((term) => whole.meaning.has(term))) return [];
    const near = [...side.keys()].slice(Math.max(0, index - REACH), index + REACH + 1);
    const subject = subjectOf(side[index]!, parts);
    const closeness = (other: number): number =>
      dot(subject, subjectOf(side[other]!, parts)) - 0.1 * Math.abs(other - index);
    return parts.flatMap((part) => {
      const candidates = part === own ? [] : near.filter((other) => partOf(side[other]!.meaning, parts) === part);
      return maxBy(candidates, closeness) ?? [];
    });
  });
}

function subjectOf({ meaning }: Profile, parts: string[]): Vector {
  return unit(new Map([...meaning].filter(([term]) => !parts.includes(term))));
}
