import { getOrInsert } from './collections.js';

/** Counts behind precision and recall: answers that the gold wants, answers given, and given answers that are right. */
export interface Tally {
  wanted: number;
  given: number;
  right: number;
}

/** Each from 0 to 1. */
export interface Scores {
  precision: number;
  recall: number;
  f1: number;
}

export function scoresOf({ wanted, given, right }: Tally): Scores {
  const share = (part: number, whole: number): number => (whole ? part / whole : 0);
  return { precision: share(right, given), recall: share(right, wanted), f1: share(2 * right, given + wanted) };
}

/** One answer of a model, held against the gold. */
export interface Judgement {
  /** What was answered about: a field's fingerprint or XPath, or a node's path. */
  item: string;
  /** The slices that it counts in, such as `label` and `label/entry`. */
  slices: string[];
  /** Null where the right answer is none. */
  wanted: string | null;
  given: string | null;
  /** Also true when none was wanted and none was given. */
  right: boolean;
  confidence?: number;
}

export interface SliceScores extends Scores, Tally {
  items: number;
  /** Expected calibration error over ten bins; null where the answers have no confidence. */
  calibrationError: number | null;
}

/** Precision, recall and F1 of each slice, as the LabelEx paper defines them (§7). */
export function summarise(judgements: Iterable<Judgement>): Record<string, SliceScores> {
  const slices = new Map<string, Judgement[]>();
  for (const judgement of judgements) {
    for (const slice of judgement.slices) getOrInsert(slices, slice, () => []).push(judgement);
  }
  return Object.fromEntries([...slices.keys()].sort().map((slice) => [slice, scoreSlice(slices.get(slice)!)]));
}

function scoreSlice(judgements: Judgement[]): SliceScores {
  const given = judgements.filter((judgement) => judgement.given !== null);
  const tally = {
    wanted: judgements.filter((judgement) => judgement.wanted !== null).length,
    given: given.length,
    right: given.filter((judgement) => judgement.right).length,
  };
  return { items: judgements.length, ...tally, ...scoresOf(tally), calibrationError: calibrationError(judgements) };
}

function calibrationError(judgements: Judgement[]): number | null {
  const gaps = new Float64Array(10);
  let count = 0;
  for (const { confidence, right } of judgements) {
    if (confidence === undefined) continue;
    gaps[Math.min(9, Math.floor(confidence * 10))]! += confidence - Number(right);
    count++;
  }
  return count ? gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / count : null;
}
