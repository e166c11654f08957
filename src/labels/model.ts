import { z } from 'zod';
import { printDecisionTree } from '../learn/decision-tree.js';
import { ensembleSchema, type Ensemble } from './labelex/ensemble.js';
import { ATTRIBUTES } from './labelex/features.js';
import { rankerSchema, type Ranker } from './ranker/model.js';
import type { Vocabulary } from './types.js';
import { vocabularySchema } from './vocabulary.js';

export type LabelModel = { vocabulary: Vocabulary } & (
  ({ algorithm: 'ranker' } & Ranker) | ({ algorithm: 'labelex' } & Ensemble)
);

export const labelModelSchema: z.ZodType<LabelModel> = z.discriminatedUnion('algorithm', [
  rankerSchema.extend({ algorithm: z.literal('ranker'), vocabulary: vocabularySchema }),
  ensembleSchema.extend({ algorithm: z.literal('labelex'), vocabulary: vocabularySchema }),
]);

/** LabelEx's decision tree, as the paper's figure 5 prints it. The ranker's hundreds of trees are not for reading. */
export function describeLabelModel(model: LabelModel): string | null {
  return model.algorithm === 'labelex' ? printDecisionTree(model.selector, ATTRIBUTES) : null;
}
