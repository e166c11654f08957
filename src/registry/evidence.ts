import { summarise, type Judgement, type SliceScores } from '../common/metrics.js';

/** What a model may learn from or be judged on: a stored form, or a stored document. */
export interface Source {
  id: string;
  /** A digest of its content, which every copy of a repeated form shares. */
  key: string;
  site: string;
  /** How many of its answers are known, from a person or from the page's author. */
  known: number;
  /** How many of those were not singled out for being wrong, and so can judge a model fairly. */
  representative: number;
  /** A person changed one of its answers. */
  corrected: boolean;
}

/** With less than this, a figure would mostly measure luck. */
export const ENOUGH = { sources: 3, answers: 20 };

/** A slice with fewer answers than this, such as a rare kind of field, is given no figures. */
export const ENOUGH_IN_SLICE = 10;

/** The slice of answers that people singled out. Being mostly production's errors, they count in no other. */
export const CORRECTIONS_SLICE = 'corrections';

/** How much there is to judge by. */
export interface Extent {
  sources: number;
  answers: number;
}

/** Copies of one form count once. */
export function extentOf(sources: Source[]): Extent {
  const answers = new Map<string, number>();
  for (const { key, representative } of sources) {
    if (representative > (answers.get(key) ?? 0)) answers.set(key, representative);
  }
  return { sources: answers.size, answers: [...answers.values()].reduce((sum, count) => sum + count, 0) };
}

export function isEnough({ sources, answers }: Extent): boolean {
  return sources >= ENOUGH.sources && answers >= ENOUGH.answers;
}

/** How a version did on sources that it did not learn from. */
export interface Assessment {
  extent: Extent;
  /** The slice that stands for the whole, such as `label`. */
  headline: string;
  /** Empty when there is too little to judge by. */
  slices: Record<string, SliceScores>;
}

export function assess(extent: Extent, headline: string, judgements: Judgement[]): Assessment {
  return { extent, headline, slices: isEnough(extent) ? summarise(judgements) : {} };
}
