import type { OnProgress } from '../common/progress.js';
import { labelSnapshot } from '../labels/label-snapshot.js';
import { trainLabels } from '../labels/train.js';
import type { Example, LabelAlgorithm } from '../labels/types.js';
import { trainTypes } from '../matching/types/train.js';
import { chooseModels, type ModelChoice } from './choose-models.js';
import type { Model } from './model-file.js';
import { GENERIC_DOMAIN } from './shipped-models.js';

/** `domain` and `models` choose what to build on, as they choose what to extract with. */
export interface TrainingOptions extends ModelChoice {
  /** Build on no model. That takes hundreds of forms, where building on one takes a few. */
  fromScratch?: boolean;
  seed?: number;
  description?: string;
  onProgress?: OnProgress;
}

function aboutOf(
  { domain = GENERIC_DOMAIN, seed = 1, description = '' }: TrainingOptions,
  examples: Example[],
  base?: Model,
): Omit<Model, 'kind' | 'algorithm' | 'data'> {
  return { domain, seed, description, parameters: { pages: examples.length }, credit: base?.credit ?? '' };
}

export async function trainLabelModel(
  examples: Example[],
  options: TrainingOptions & { algorithm?: LabelAlgorithm } = {},
): Promise<Model<'LABELS'>> {
  const { algorithm = 'ranker', onProgress } = options;
  const { labels } = await chooseModels(options);
  const base = options.fromScratch || labels.data.algorithm !== algorithm ? undefined : labels;
  const about = aboutOf(options, examples, base);
  const data = trainLabels(examples, { algorithm, seed: about.seed, base: base?.data, onProgress });
  return { kind: 'LABELS', algorithm, ...about, data };
}

/** Types are learned from the labels that extraction gives, since those are what new pages will have. */
export async function trainTypeModel(
  examples: Example[],
  options: TrainingOptions = {},
): Promise<Model<'FIELD_TYPES'>> {
  const { labels, types } = await chooseModels(options);
  const base = options.fromScratch ? undefined : types;
  const labelled = examples.map((example) => ({ ...example, mappings: labelSnapshot(example.snapshot, labels.data) }));
  const data = trainTypes(labelled, { base: base?.data, onProgress: options.onProgress });
  return { kind: 'FIELD_TYPES', algorithm: 'xcrf', ...aboutOf(options, examples, base), data };
}
