import { FormlexError } from '../common/errors.js';
import type { OnProgress } from '../common/progress.js';
import { labelSnapshot } from './label-snapshot.js';
import { trainEnsemble } from './labelex/ensemble.js';
import { lessonsOf, type Lesson } from './lessons.js';
import type { LabelModel } from './model.js';
import { adaptRanker } from './ranker/adapt.js';
import { trainRanker } from './ranker/train.js';
import type { Example, LabelAlgorithm } from './types.js';
import { buildVocabulary, EMPTY_VOCABULARY } from './vocabulary.js';

export interface LabelTrainingOptions {
  algorithm?: LabelAlgorithm;
  seed?: number;
  /** The model to build on, if it is of the same algorithm. */
  base?: LabelModel;
  onProgress?: OnProgress;
}

/** Learns from the examples' answers and from the labels that their pages declare. Every form feeds the vocabulary. */
export function trainLabels(examples: Example[], options: LabelTrainingOptions = {}): LabelModel {
  const { onProgress } = options;
  const lessons = examples.flatMap(lessonsOf);
  const model = fit(lessons, { ...options, onProgress: (fraction) => onProgress?.(0.9 * fraction) });
  const vocabulary = buildVocabulary(examples, ({ snapshot, answers }) => {
    const labels = new Map<string, string | null>();
    for (const [fingerprint, { label, source }] of labelSnapshot(snapshot, model)) {
      const known = answers.get(fingerprint)?.label;
      // The paper counts only what the ensemble settled by itself.
      labels.set(fingerprint, known !== undefined ? known : source === 'reconciled' ? null : label);
    }
    return labels;
  });
  onProgress?.(1);
  return { ...model, vocabulary };
}

function fit(
  lessons: Lesson[],
  { algorithm = 'ranker', seed = 1, base, onProgress }: LabelTrainingOptions,
): LabelModel {
  const vocabulary = EMPTY_VOCABULARY;
  if (algorithm === 'ranker' && base?.algorithm === 'ranker') {
    return { algorithm, vocabulary, ...adaptRanker(base, lessons, seed, onProgress) };
  }
  if (!lessons.some(({ answers }) => answers.some((answer) => answer?.label))) {
    if (base?.algorithm === algorithm) return base;
    const remedy = 'Give gold labels or corrections, or pages that link labels to their fields.';
    throw new FormlexError('NO_TRAINING_DATA', `No field has a known label to learn from. ${remedy}`);
  }
  return algorithm === 'ranker'
    ? { algorithm, vocabulary, ...trainRanker(lessons, seed, onProgress) }
    : { algorithm, vocabulary, ...trainEnsemble(lessons) };
}
