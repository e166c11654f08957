import { z } from 'zod';
import { LIMITS } from '../../common/limits.js';
import { crfWeightsSchema } from '../../trees/crf/weights.js';

export const typeModelSchema = z.object({
  /** XCRFs, the oldest first. Each one types the fields that it knows, and leaves the rest to those before it. */
  layers: z.array(crfWeightsSchema).min(1).max(LIMITS.typeLayers.max),
});

export type TypeModel = z.infer<typeof typeModelSchema>;

/** Labels of fields start with this, which keeps users' type names apart from the labels of other nodes. */
export const TYPE_PREFIX = 'type ';

/** The label of a field that a layer leaves to the one before it. Under the first layer, that is no type. */
export const INHERIT = 'inherit';

/** The types that a model can give, in order of name. */
export function typesOf({ layers }: TypeModel): string[] {
  const labels = layers.flatMap((layer) => layer.labels).filter((label) => label.startsWith(TYPE_PREFIX));
  return [...new Set(labels)].map((label) => label.slice(TYPE_PREFIX.length)).sort();
}
