import { lbfgs } from '../../learn/lbfgs.js';
import { negativeLogLikelihood } from './likelihood.js';
import { trainingSetOf } from './training-set.js';
import type { CrfOptions, CrfTree } from './types.js';
import { mergeTwins } from './twins.js';
import type { CrfWeights, WeightTable } from './weights.js';

/** Weights are rounded to this many parts of 1, which keeps model files small. */
const PRECISION = 1e4;

/** Fits an XCRF by penalised maximum likelihood. The trees are read once, so a generator can make them one by one. */
export function trainCrf(trees: Iterable<CrfTree>, options: CrfOptions = {}): CrfWeights {
  const whole = trainingSetOf(trees, options);
  const { set, expand } = mergeTwins(whole);
  const { node, edge, triangle } = set.model;
  const [edgeOffset, triangleOffset] = [node.keys.length, node.keys.length + edge.keys.length];
  const start = new Float64Array(triangleOffset + triangle.keys.length);
  const penalty = options.penalty ?? 0.05;
  const weights = lbfgs(negativeLogLikelihood(set, penalty), start, options);
  return {
    ...set.model,
    node: withWeights(whole.model.node, expand(weights)),
    edge: withWeights(edge, weights.subarray(edgeOffset)),
    triangle: withWeights(triangle, weights.subarray(triangleOffset)),
  };
}

/** Leaves out the weights that round to 0, and the features that have no other. */
function withWeights({ features, sizes, keys }: WeightTable, weights: Float64Array): WeightTable {
  const table: WeightTable = { features: [], sizes: [], keys: [], weights: [] };
  for (let feature = 0, k = 0; feature < features.length; feature++) {
    const before = table.keys.length;
    for (const end = k + sizes[feature]!; k < end; k++) {
      const weight = Math.round(weights[k]! * PRECISION) / PRECISION;
      if (weight === 0) continue;
      table.keys.push(keys[k]!);
      table.weights.push(weight);
    }
    if (table.keys.length === before) continue;
    table.features.push(features[feature]!);
    table.sizes.push(table.keys.length - before);
  }
  return table;
}
