import { groupBy } from '../../common/collections.js';
import type { ModelKind } from '../../pipeline/model-file.js';
import { treeLearner } from '../documents/tree-learner.js';
import { labelLearner } from './label-learner.js';
import type { Learner, OpenSource } from './learner.js';
import { typeLearner } from './type-learner.js';

/** Each takes what the supply of the same kind reads. */
export const LEARNERS: Record<ModelKind, Learner<unknown, OpenSource, unknown>> = {
  LABELS: labelLearner,
  FIELD_TYPES: typeLearner,
  TREE: treeLearner,
};

/** A repeated form counts once, or once for each way in which people reviewed it. */
export function distinctSources(sources: OpenSource[]): OpenSource[] {
  const kept = [...groupBy(sources, (source) => source.key).values()].flatMap((copies) => {
    const reviews = groupBy(copies, (copy) => copy.review);
    if (reviews.size > 1) reviews.delete('');
    return [...reviews.values()].map(([first]) => first!);
  });
  const keptSet = new Set(kept);
  return sources.filter((source) => keptSet.has(source));
}
