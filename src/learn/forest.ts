import { z } from 'zod';

/** A regression tree as parallel lists, the root first. */
export interface RegressionTree {
  /** An index into the forest's `features`; -1 at a leaf. */
  feature: number[];
  threshold: number[];
  /** The child for values up to the threshold; the other child follows it. */
  left: number[];
  /** Inner nodes have a value too, so that a score can be shared out among the features on its path. */
  value: number[];
}

/** Boosted trees: a row's score is the sum of the leaves that it reaches. */
export interface Forest {
  features: string[];
  trees: RegressionTree[];
}

const treeSchema = z
  .object({
    feature: z.array(z.int().min(-1)).min(1),
    threshold: z.array(z.number()),
    left: z.array(z.int()),
    value: z.array(z.number().min(-1000).max(1000)),
  })
  .refine(
    ({ feature, threshold, left, value }) =>
      [threshold, left, value].every((list) => list.length === feature.length) &&
      feature.every((column, node) => column < 0 || (left[node]! > node && left[node]! + 1 < feature.length)),
    'the nodes do not form a tree',
  );

/** Checks a forest that may use any of `columns`, in any order. */
export function forestSchema(columns: readonly string[]): z.ZodType<Forest> {
  const feature = z.string().refine((name) => columns.includes(name), 'this release knows no such feature');
  return z
    .object({ features: z.array(feature), trees: z.array(treeSchema) })
    .refine(
      ({ features, trees }) => trees.every((tree) => tree.feature.every((index) => index < features.length)),
      'a tree uses a feature that is not listed',
    );
}

/** Trees walked side by side. Each step waits on memory, so a processor takes four at once in little more time than one. */
const ABREAST = 4;
const STUMP: RegressionTree = { feature: [-1], threshold: [0], left: [0], value: [0] };

/** A forest packed for scoring rows that hold `columns`, one row after another. A leaf leads to itself. */
export class ForestScorer {
  private readonly roots: Int32Array;
  /** For each set of trees abreast, the steps to its deepest leaf. */
  private readonly depths: Int32Array;
  private readonly column: Int32Array;
  private readonly left: Int32Array;
  private readonly threshold: Float32Array;
  private readonly value: Float32Array;
  private readonly width: number;

  constructor(forest: Forest, columns: readonly string[]) {
    const trees = [...forest.trees];
    while (trees.length % ABREAST > 0) trees.push(STUMP);
    const size = trees.reduce((sum, tree) => sum + tree.feature.length, 0);
    const columnOf = forest.features.map((name) => columns.indexOf(name));
    this.width = columns.length;
    this.roots = new Int32Array(trees.length);
    this.depths = new Int32Array(trees.length / ABREAST);
    this.column = new Int32Array(size);
    this.left = new Int32Array(size);
    this.threshold = new Float32Array(size);
    this.value = new Float32Array(size);
    let at = 0;
    trees.forEach((tree, index) => {
      const root = (this.roots[index] = at);
      const set = Math.floor(index / ABREAST);
      this.depths[set] = Math.max(this.depths[set]!, depthOf(tree));
      tree.feature.forEach((feature, node) => {
        this.column[at] = columnOf[feature] ?? 0;
        this.left[at] = feature < 0 ? at : root + tree.left[node]!;
        this.threshold[at] = feature < 0 ? Infinity : tree.threshold[node]!;
        this.value[at++] = tree.value[node]!;
      });
    });
  }

  score(rows: Float32Array, offsets?: number[]): number[] {
    const { roots, depths, column, left, threshold, value, width } = this;
    const scores: number[] = [];
    for (let row = 0; row < rows.length; row += width) {
      let sum = offsets?.[scores.length] ?? 0;
      for (let set = 0; set < depths.length; set++) {
        let a = roots[ABREAST * set]!;
        let b = roots[ABREAST * set + 1]!;
        let c = roots[ABREAST * set + 2]!;
        let d = roots[ABREAST * set + 3]!;
        // `| 0` spares the checks for overflow.
        for (let steps = depths[set]!; steps > 0; steps--) {
          a = (left[a]! + +(rows[(row + column[a]!) | 0]! > threshold[a]!)) | 0;
          b = (left[b]! + +(rows[(row + column[b]!) | 0]! > threshold[b]!)) | 0;
          c = (left[c]! + +(rows[(row + column[c]!) | 0]! > threshold[c]!)) | 0;
          d = (left[d]! + +(rows[(row + column[d]!) | 0]! > threshold[d]!)) | 0;
        }
        sum += value[a]! + value[b]! + value[c]! + value[d]!;
      }
      scores.push(sum);
    }
    return scores;
  }

  /** How far each column moved one row's score: every split on its paths is credited with the change in value. */
  contributions(row: Float32Array): Float64Array {
    const { column, left, threshold, value } = this;
    const moved = new Float64Array(this.width);
    for (let at of this.roots) {
      while (left[at] !== at) {
        const child = left[at]! + +(row[column[at]!]! > threshold[at]!);
        moved[column[at]!]! += value[child]! - value[at]!;
        at = child;
      }
    }
    return moved;
  }
}

function depthOf({ feature, left }: RegressionTree): number {
  const below = new Int32Array(feature.length);
  for (let node = feature.length - 1; node >= 0; node--) {
    if (feature[node]! >= 0) below[node] = 1 + Math.max(below[left[node]!]!, below[left[node]! + 1]!);
  }
  return below[0]!;
}
