import { maxBy } from '../common/collections.js';
import { BINS, type BinnedRows } from './bin-rows.js';
import type { RegressionTree } from './forest.js';

export interface TreeSettings {
  leaves: number;
  depth: number;
  /** The share of each leaf's Newton step that is taken. */
  rate: number;
  /** Added to a leaf's hessian, which shrinks leaves that rest on little evidence. */
  ridge: number;
  /** The least hessian of a leaf. */
  leastEvidence: number;
}

/** What one tree is fitted to. */
export interface TreeTarget {
  rows: Int32Array;
  columns: Int32Array;
  /** By row. */
  gradients: Float32Array;
  hessians: Float32Array;
}

interface Split {
  gain: number;
  column: number;
  bin: number;
}

interface Leaf {
  node: number;
  depth: number;
  rows: Int32Array;
  /** The sums of gradients and of hessians, in turn, for each bin of each of the target's columns. */
  histogram: Float64Array;
  split: Split;
}

const LARGEST_STEP = 3;
/** A split must gain more than this to be made. */
const NO_SPLIT: Split = { gain: 1e-3, column: -1, bin: 0 };

/** Grows a tree best leaf first, from histograms of gradients. Its thresholds are numbers of bins. */
export function growTree(data: BinnedRows, target: TreeTarget, settings: TreeSettings): RegressionTree {
  const tree: RegressionTree = { feature: [], threshold: [], left: [], value: [] };
  const leaves = new Set<Leaf>();
  const addLeaf = (rows: Int32Array, histogram: Float64Array, depth: number): void => {
    const [gradient, hessian] = totalsOf(histogram);
    const step = Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, -gradient / (hessian + settings.ridge)));
    const split = depth < settings.depth ? bestSplit(histogram, target.columns, settings) : NO_SPLIT;
    leaves.add({ node: tree.value.length, depth, rows, histogram, split });
    tree.feature.push(-1);
    tree.threshold.push(0);
    tree.left.push(0);
    // Adding 0 turns -0, which JSON can't hold, into 0.
    tree.value.push(Math.round(step * settings.rate * 1e4) / 1e4 + 0);
  };

  addLeaf(target.rows, histogramOf(data, target, target.rows), 0);
  while (leaves.size < settings.leaves) {
    const leaf = maxBy(leaves, ({ split }) => split.gain)!;
    if (leaf.split.column < 0) break;
    leaves.delete(leaf);
    tree.feature[leaf.node] = leaf.split.column;
    tree.threshold[leaf.node] = leaf.split.bin;
    tree.left[leaf.node] = tree.value.length;

    // Only the smaller side is counted; the larger is what remains of the parent.
    const [low, high] = partition(data, leaf);
    const isLowSmaller = low.length <= high.length;
    const smaller = histogramOf(data, target, isLowSmaller ? low : high);
    const larger = leaf.histogram;
    for (let at = 0; at < larger.length; at++) larger[at]! -= smaller[at]!;
    addLeaf(low, isLowSmaller ? smaller : larger, leaf.depth + 1);
    addLeaf(high, isLowSmaller ? larger : smaller, leaf.depth + 1);
  }
  return tree;
}

function histogramOf({ bins, width }: BinnedRows, target: TreeTarget, rows: Int32Array): Float64Array {
  const { columns, gradients, hessians } = target;
  const histogram = new Float64Array(2 * BINS * columns.length);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    const gradient = gradients[row]!;
    const hessian = hessians[row]!;
    const start = row * width;
    for (let slot = 0; slot < columns.length; slot++) {
      const at = 2 * (slot * BINS + bins[start + columns[slot]!]!);
      histogram[at]! += gradient;
      histogram[at + 1]! += hessian;
    }
  }
  return histogram;
}

function totalsOf(histogram: Float64Array): [gradient: number, hessian: number] {
  let gradient = 0;
  let hessian = 0;
  for (let at = 0; at < 2 * BINS; at += 2) {
    gradient += histogram[at]!;
    hessian += histogram[at + 1]!;
  }
  return [gradient, hessian];
}

function bestSplit(histogram: Float64Array, columns: Int32Array, { ridge, leastEvidence }: TreeSettings): Split {
  const [gradient, hessian] = totalsOf(histogram);
  const unsplit = gradient ** 2 / (hessian + ridge);
  const best = { ...NO_SPLIT };
  for (let slot = 0; slot < columns.length; slot++) {
    let lowGradient = 0;
    let lowHessian = 0;
    for (let bin = 0; bin < BINS - 1; bin++) {
      lowGradient += histogram[2 * (slot * BINS + bin)]!;
      lowHessian += histogram[2 * (slot * BINS + bin) + 1]!;
      if (lowHessian < leastEvidence) continue;
      if (hessian - lowHessian < leastEvidence) break;
      const highGradient = gradient - lowGradient;
      const gain =
        (lowGradient * lowGradient) / (lowHessian + ridge) +
        (highGradient * highGradient) / (hessian - lowHessian + ridge) -
        unsplit;
      if (gain <= best.gain) continue;
      best.gain = gain;
      best.column = columns[slot]!;
      best.bin = bin;
    }
  }
  return best;
}

function partition({ bins, width }: BinnedRows, { rows, split }: Leaf): [low: Int32Array, high: Int32Array] {
  let low = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index]!;
    if (bins[row * width + split.column]! > split.bin) continue;
    rows[index] = rows[low]!;
    rows[low++] = row;
  }
  return [rows.subarray(0, low), rows.subarray(low)];
}
