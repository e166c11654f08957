import { maxBy } from '../../common/collections.js';
import type { ForestScorer } from '../../learn/forest.js';
import { softmax } from '../../learn/softmax.js';
import type { Candidate } from '../candidates.js';
import { bestFirst, type Decision } from '../decision.js';
import { sameKey } from '../same-label.js';
import type { FieldView } from './field-features.js';

/** The candidates for one caption, with a row of features for each. */
export interface Ballot {
  view: FieldView;
  candidates: Candidate[];
  rows: Float32Array;
  /** The scores that an earlier pass gave. */
  offsets?: number[];
}

/** Candidates that say the same pool their chances, so the confidence is that of the words, wherever they stand. */
export function decide({ candidates, rows, offsets }: Ballot, scorer: ForestScorer): Decision {
  const chances = softmax(rows.length > 0 ? scorer.score(rows, offsets) : offsets!);
  const rated = bestFirst(candidates.map((candidate, index) => ({ candidate, score: chances[index]! })));
  const pooled = rated.map(({ candidate, score }) => {
    const confidence = rated.reduce((sum, other) => sum + (agree(candidate, other.candidate) ? other.score : 0), 0);
    return { chosen: candidate, confidence: Math.min(1, confidence), score };
  });
  const { chosen, confidence } = maxBy(pooled, (entry) => entry.confidence + entry.score / 4)!;
  return { chosen, confidence, source: 'model', rated };
}

function agree(a: Candidate, b: Candidate): boolean {
  if (a === b) return true;
  if (!a.wording || !b.wording) return false;
  if (a.wording.key.whole === b.wording.key.whole) return true;
  const areApart = a.phrase && b.phrase && (a.phrase.last < b.phrase.first || b.phrase.last < a.phrase.first);
  return !areApart && sameKey(a.wording.key, b.wording.key);
}
