import { rounded } from '../../common/rounded.js';
import type { CrfWeights, WeightTable } from '../../trees/crf/weights.js';

/** A weight this small decides nothing. Most weights are, and a model without them loads and runs much faster. */
const NEGLIGIBLE = 0.04;

export function prune(crf: CrfWeights): CrfWeights {
  const { features, sizes, keys, weights } = crf.node;
  const node: WeightTable = { features: [], sizes: [], keys: [], weights: [] };
  let start = 0;
  for (const [feature, size] of sizes.entries()) {
    const kept = Array.from({ length: size }, (_, at) => start + at).filter(
      (at) => Math.abs(weights[at]!) >= NEGLIGIBLE,
    );
    start += size;
    if (kept.length === 0) continue;
    node.features.push(features[feature]!);
    node.sizes.push(kept.length);
    for (const at of kept) {
      node.keys.push(keys[at]!);
      node.weights.push(rounded(weights[at]!, 3));
    }
  }
  return { ...crf, node };
}
