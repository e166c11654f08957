import { maxBy } from '../common/collections.js';
import type { Profile } from './profile.js';
import { dot, unit, type Vector } from './vectors.js';

/** Values that some forms ask for whole and others in parts: the terms of the whole, and those of its parts. */
const SPLIT_VALUES = [
  { whole: ['date', 'birth', 'expiry', 'depart', 'return', 'arrive'], parts: ['day', 'month', 'year'] },
  { whole: ['name'], parts: ['given-name', 'middle-name', 'family-name'] },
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
    const own = partOf(side[index]!, parts);
    if (!own || partOf(whole, parts) || !terms.some((term) => whole.meaning.has(term))) return [];
    const near = [...side.keys()].slice(Math.max(0, index - REACH), index + REACH + 1);
    const subject = subjectOf(side[index]!, parts);
    const closeness = (other: number): number =>
      dot(subject, subjectOf(side[other]!, parts)) - 0.1 * Math.abs(other - index);
    return parts.flatMap((part) => {
      const candidates = part === own ? [] : near.filter((other) => partOf(side[other]!, parts) === part);
      return maxBy(candidates, closeness) ?? [];
    });
  });
}

/** The one part that stands out in a profile. A box that names them all ("DD/MM/YYYY") is no part. */
function partOf({ meaning }: Profile, parts: string[]): string | undefined {
  const [first, second] = parts.map((part) => [part, meaning.get(part) ?? 0] as const).sort((a, b) => b[1] - a[1]);
  return first![1] > Math.max(0.3, 1.5 * second![1]) ? first![0] : undefined;
}

function subjectOf({ meaning }: Profile, parts: string[]): Vector {
  return unit(new Map([...meaning].filter(([term]) => !parts.includes(term))));
}
