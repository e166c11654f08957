import type { OnProgress } from '../common/progress.js';
import { seededRandom, shuffled, type Random } from '../common/random.js';
import { binRows, type BinnedRows } from './bin-rows.js';
import { ForestScorer, type Forest, type RegressionTree } from './forest.js';
import { growTree, type TreeSettings, type TreeTarget } from './grow-tree.js';

/** A choice among options, of which at least one is right. */
export interface Question {
  /** A row of features for each option. */
  rows: Float32Array;
  /** Scores that the forest's own are added to. */
  offsets?: number[];
  right: boolean[];
  weight: number;
}

export interface BoostSettings extends TreeSettings {
  rounds: number;
  /** The share of the features that each tree may use. */
  featureShare: number;
  seed: number;
  /** The forest to add to. */
  base?: Forest;
  onProgress?: OnProgress;
}

/** A row whose gradient and hessian sum to less is sampled in proportion and weighted up, which keeps sums unbiased. */
const ALWAYS_SAMPLED = 0.05;

/** Boosts trees so that the softmax of a question's scores falls on its right options, whichever of them. */
export function boost(questions: Question[], features: readonly string[], settings: BoostSettings): Forest {
  const base = withFeatures(settings.base ?? { features: [], trees: [] }, features);
  if (questions.length === 0) return base;
  const random = seededRandom(settings.seed);
  const data = binRows(
    questions.map(({ rows }) => rows),
    features.length,
  );
  const scorer = new ForestScorer(base, features);
  const scores = Float64Array.from(questions.flatMap(({ rows, offsets }) => scorer.score(rows, offsets)));
  const gradients = new Float32Array(scores.length);
  const hessians = new Float32Array(scores.length);
  const usable = [...features.keys()].filter((column) => data.thresholds[column]!.length > 0);

  for (let round = 0; round < settings.rounds && usable.length > 0; round++) {
    const rows = sampleGradients(questions, scores, { gradients, hessians }, random);
    const columns = Int32Array.from(
      shuffled(usable, random).slice(0, Math.ceil(usable.length * settings.featureShare)),
    );
    const tree = growTree(data, { rows, columns: columns.sort(), gradients, hessians }, settings);
    settings.onProgress?.((round + 1) / settings.rounds);
    // A lone leaf moves every option alike.
    if (tree.feature.length === 1) continue;
    addScores(tree, data, scores);
    const threshold = tree.threshold.map((bin, node) => data.thresholds[tree.feature[node]!]?.[bin] ?? 0);
    base.trees.push({ ...tree, threshold });
  }
  return base;
}

function withFeatures(forest: Forest, features: readonly string[]): Forest {
  const columnOf = forest.features.map((name) => features.indexOf(name));
  const trees = forest.trees.map((tree) => ({ ...tree, feature: tree.feature.map((index) => columnOf[index] ?? -1) }));
  return { features: [...features], trees };
}

/** Fills in the derivatives of the loss for a sample of the rows, and returns that sample. */
function sampleGradients(
  questions: Question[],
  scores: Float64Array,
  { gradients, hessians }: Pick<TreeTarget, 'gradients' | 'hessians'>,
  random: Random,
): Int32Array {
  const sampled = new Int32Array(scores.length);
  const odds: number[] = [];
  let count = 0;
  let start = 0;
  for (const { right, weight } of questions) {
    let top = -Infinity;
    for (let option = 0; option < right.length; option++) top = Math.max(top, scores[start + option]!);
    let total = 0;
    let rightTotal = 0;
    for (let option = 0; option < right.length; option++) {
      total += odds[option] = Math.exp(Math.max(-50, scores[start + option]! - top));
      if (right[option]) rightTotal += odds[option]!;
    }
    for (let option = 0; option < right.length; option++) {
      const probability = odds[option]! / total;
      const gradient = probability - (right[option] ? odds[option]! / rightTotal : 0);
      // The softmax's own curvature vanishes where it is surely wrong, which would make the step there boundless.
      const hessian = Math.abs(gradient) * Math.max(0.25, 1 - Math.abs(gradient));
      const chance = Math.min(1, (Math.abs(gradient) + hessian) / ALWAYS_SAMPLED);
      if (chance < 1 && random() >= chance) continue;
      gradients[start + option] = (gradient * weight) / chance;
      hessians[start + option] = (hessian * weight) / chance;
      sampled[count++] = start + option;
    }
    start += right.length;
  }
  return sampled.subarray(0, count);
}

function addScores(tree: RegressionTree, { bins, width }: BinnedRows, scores: Float64Array): void {
  const { feature, threshold, left, value } = tree;
  for (let row = 0; row < scores.length; row++) {
    let node = 0;
    while (feature[node]! >= 0) node = left[node]! + +(bins[row * width + feature[node]!]! > threshold[node]!);
    scores[row]! += value[node]!;
  }
}
