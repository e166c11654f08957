import type { Candidate } from './candidates.js';
import type { ExplainedCandidate, LabelSource } from './types.js';

export interface Rated {
  candidate: Candidate;
  score: number;
}

/** What an algorithm makes of one field. */
export interface Decision {
  chosen: Candidate;
  confidence: number;
  source: LabelSource;
  /** Best first. */
  rated: Rated[];
}

export function bestFirst<T extends Rated>(rated: T[]): T[] {
  return rated.sort((a, b) => b.score - a.score);
}

export interface Reasoned extends Rated {
  features: ExplainedCandidate['features'];
}
