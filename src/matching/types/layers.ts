import { inferCrf } from '../../trees/crf/decode.js';
import type { CrfNode } from '../../trees/crf/types.js';
import type { CrfWeights } from '../../trees/crf/weights.js';
import type { FormTree } from './form-tree.js';
import { INHERIT, TYPE_PREFIX } from './model.js';

/** The probability of each type that is worth naming. Null is no type. */
export type Distribution = Map<string | null, number>;

/** Below one in `treeLabels`, so that the likeliest type is always kept. */
const NEGLIGIBLE = 0.0005;

/** For each of the tree's leaves. A layer's share for `INHERIT` is spread as the layers before it have it. */
export function distributionsOf(tree: FormTree, layers: CrfWeights[]): Distribution[] {
  let below = tree.leaves.map((): Distribution => new Map([[null, 1]]));
  for (const layer of layers) {
    const { columns, marginals } = inferCrf(nodesOver(tree, below), layer);
    below = tree.leaves.map(({ node }, index) => {
      const distribution: Distribution = new Map();
      const add = (type: string | null, share: number): unknown =>
        distribution.set(type, (distribution.get(type) ?? 0) + share);
      columns.forEach((label, column) => {
        const share = marginals[node * columns.length + column]!;
        if (share < NEGLIGIBLE) return;
        if (label === INHERIT) for (const [type, inherited] of below[index]!) add(type, share * inherited);
        else add(label && label.slice(TYPE_PREFIX.length), share);
      });
      return distribution;
    });
  }
  return below;
}

/** The tree's nodes, with what the layers below make of each leaf as further features. */
export function nodesOver({ nodes, leaves }: FormTree, below: Distribution[]): CrfNode[] {
  const extended = [...nodes];
  for (const [index, { node }] of leaves.entries()) {
    const likely = [...below[index]!].filter(([type, share]) => type !== null && share > 0.05);
    if (likely.length === 0) continue;
    const { features, values = [] } = nodes[node]!;
    extended[node] = {
      ...nodes[node]!,
      features: [...features, ...likely.map(([type]) => `below ${type}`)],
      values: [...values, ...likely.map(([, share]) => share)],
    };
  }
  return extended;
}
