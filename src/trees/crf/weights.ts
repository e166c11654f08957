import { z } from 'zod';
import { LIMITS } from '../../common/limits.js';

const index = z.int().nonnegative();

/**
 * Feature f owns the next `sizes[f]` entries of `keys` and `weights`. A key packs a clique's labels as the digits of a
 * number whose base is the count of labels: (label), (parent, child) or (parent, left, right).
 */
const tableSchema = z
  .object({
    features: z.array(z.union([z.string(), z.int32()])),
    sizes: z.array(index),
    keys: z.array(index),
    weights: z.array(z.number().min(-1e6).max(1e6)),
  })
  .refine(
    ({ features, sizes, keys, weights }) =>
      new Set(features).size === features.length &&
      features.length === sizes.length &&
      keys.length === weights.length &&
      sizes.reduce((sum, size) => sum + size, 0) === keys.length,
    'its lists do not agree in length',
  );

export const crfWeightsSchema = z
  .object({
    /** Label 0 is "not labelled"; label i + 1 is `labels[i]`. */
    labels: z.array(z.string()).max(LIMITS.treeLabels.max),
    kinds: z.array(z.object({ name: z.string(), labels: z.array(index).min(1) })),
    node: tableSchema,
    edge: tableSchema,
    triangle: tableSchema,
    forbiddenEdges: z.array(index),
    forbiddenTriangles: z.array(index),
  })
  .refine(({ labels, kinds, node, edge, triangle, forbiddenEdges, forbiddenTriangles }) => {
    const fit = (arity: number, ...lists: number[][]): boolean =>
      lists.every((keys) => keys.every((key) => key < (labels.length + 1) ** arity));
    return (
      kinds.every((kind) => fit(1, kind.labels)) &&
      fit(1, node.keys) &&
      fit(2, edge.keys, forbiddenEdges) &&
      fit(3, triangle.keys, forbiddenTriangles)
    );
  }, 'a weight refers to a label that the model does not have')
  .refine(({ kinds }) => new Set(kinds.map(({ name }) => name)).size === kinds.length, 'a kind is listed twice');

/** A trained XCRF, as plain JSON data. */
export type CrfWeights = z.infer<typeof crfWeightsSchema>;
export type WeightTable = z.infer<typeof tableSchema>;

/** Feature f has the entries from `starts[f]` up to `starts[f + 1]`. */
export function startsOf({ sizes }: WeightTable): Int32Array {
  const starts = new Int32Array(sizes.length + 1);
  for (let feature = 0; feature < sizes.length; feature++) starts[feature + 1] = starts[feature]! + sizes[feature]!;
  return starts;
}
