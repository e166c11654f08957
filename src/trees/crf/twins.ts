import { getOrInsert } from '../../common/collections.js';
import { renumberFeatures } from './encode.js';
import type { TrainingSet } from './training-set.js';
import { startsOf, type WeightTable } from './weights.js';

export interface MergedSet {
  set: TrainingSet;
  /** The weights of all node features, from those of the merged ones. */
  expand: (weights: Float64Array) => Float64Array;
}

/**
 * Features that are on the very same nodes, such as the paths and classes of one template, end with weights in
 * proportion to their strengths. So the first stands in for all, at the root of the sum of their squared strengths,
 * which leaves the likelihood and the penalty as they were. The merged features are numbered from the most frequent,
 * so that those in most use stay in the processor's cache. The set's trees are changed in place.
 */
export function mergeTwins(set: TrainingSet): MergedSet {
  const { node } = set.model;
  const { firsts, strengths, counts } = findTwins(set);
  const joint = new Float64Array(firsts.length);
  const kept: number[] = [];
  firsts.forEach((first, feature) => {
    if (first >= 0) joint[first]! += strengths[feature]! ** 2;
    if (first === feature) kept.push(feature);
  });
  // Among features about as frequent, those of one tree stay together.
  kept.sort((a, b) => Math.clz32(counts[a]! >> 4) - Math.clz32(counts[b]! >> 4));

  const start = startsOf(node);
  const [ids, factors] = [new Int32Array(firsts.length).fill(-1), new Float64Array(firsts.length)];
  const merged: WeightTable = { features: [], sizes: [], keys: [], weights: [] };
  for (const feature of kept) {
    ids[feature] = merged.features.push(node.features[feature]!) - 1;
    joint[feature] = Math.sqrt(joint[feature]!);
    factors[feature] = joint[feature] / strengths[feature]!;
    merged.sizes.push(node.sizes[feature]!);
    for (let k = start[feature]!; k < start[feature + 1]!; k++) merged.keys.push(node.keys[k]!);
  }
  merged.weights = merged.keys.map(() => 0);
  for (const { tree } of set.examples) renumberFeatures(tree, ids, factors);

  function expand(weights: Float64Array): Float64Array {
    const mergedStart = startsOf(merged);
    const all = new Float64Array(node.keys.length);
    firsts.forEach((first, feature) => {
      if (first < 0) return;
      const [share, from] = [strengths[feature]! / joint[first]!, mergedStart[ids[first]!]!];
      for (let k = 0; k < node.sizes[feature]!; k++) all[start[feature]! + k] = share * weights[from + k]!;
    });
    return all;
  }
  return { set: { ...set, model: { ...set.model, node: merged } }, expand };
}

interface Twins {
  /** For each feature, the first of its twins; -1 for one that has no weight. */
  firsts: Int32Array;
  /** Its strength where it first is. */
  strengths: Float64Array;
  counts: Int32Array;
}

/** Twins are known by a hash, of 53 bits, of the nodes that they are on and of how their strength varies. */
function findTwins({ examples, model }: TrainingSet): Twins {
  const { sizes } = model.node;
  const [strengths, counts] = [new Float64Array(sizes.length), new Int32Array(sizes.length)];
  const sums = new Int32Array(2 * sizes.length);
  let place = 0;
  for (const { tree } of examples) {
    const { size, featureStart, features, values } = tree;
    for (let node = 0; node < size; node++) {
      place = (place + 0x9e3779b9) | 0;
      for (let i = featureStart[node]!; i < featureStart[node + 1]!; i++) {
        const feature = features[i]!;
        if (counts[feature]!++ === 0) strengths[feature] = values[i]!;
        const ratio = Math.round((2 ** 16 * values[i]!) / strengths[feature]!);
        const high = sums[2 * feature]!;
        const low = sums[2 * feature + 1]!;
        sums[2 * feature] = Math.imul(high ^ (high >>> 15) ^ place, 0x2c1b3c6d) + ratio;
        sums[2 * feature + 1] = Math.imul(low ^ (low >>> 13) ^ ratio, 0x297a2d39) + place;
      }
    }
  }
  const firstOfHash = new Map<number, number>();
  const firsts = new Int32Array(sizes.length).map((_, feature) => {
    if (!sizes[feature]) return -1;
    return getOrInsert(firstOfHash, sums[2 * feature]! * 2 ** 21 + (sums[2 * feature + 1]! >>> 11), () => feature);
  });
  return { firsts, strengths, counts };
}
