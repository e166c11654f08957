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

/** A forest packed for scoring rows that hold `columns`, one row after another. */
export class ForestScorer {
  private readonly roots: Int32Array;
  /** Three words a node: its column, its left child's place, and (through `numbers`) its threshold. */
  private readonly nodes: Int32Array;
  private readonly numbers: Float32Array;
  private readonly values: Float32Array;
  private readonly width: number;

  constructor({ features, trees }: Forest, columns: readonly string[]) {
    const size = 3 * trees.reduce((sum, tree) => sum + tree.feature.length, 0);
    const columnOf = features.map((name) => columns.indexOf(name));
    this.width = columns.length;
    this.roots = new Int32Array(trees.length);
    this.nodes = new Int32Array(size);
    this.numbers = new Float32Array(this.nodes.buffer);
    this.values = new Float32Array(size / 3);
    let at = 0;
    trees.forEach(({ feature, threshold, left, value }, tree) => {
      const root = (this.roots[tree] = at);
      for (let node = 0; node < feature.length; node++, at += 3) {
        const isLeaf = feature[node]! < 0;
        this.nodes[at] = isLeaf ? -1 : columnOf[feature[node]!]!;
        this.nodes[at + 1] = root + 3 * left[node]!;
        this.numbers[at + 2] = isLeaf ? value[node]! : threshold[node]!;
        this.values[at / 3] = value[node]!;
      }
    });
  }

  score(rows: Float32Array, offsets?: number[]): number[] {
    const { roots, nodes, numbers, width } = this;
    const scores: number[] = [];
    for (let row = 0; row < rows.length; row += width) {
      let sum = offsets?.[scores.length] ?? 0;
      for (let tree = 0; tree < roots.length; tree++) {
        let at = roots[tree]!;
        for (let column = nodes[at]!; column >= 0; column = nodes[at]!) {
          at = nodes[at + 1]! + 3 * +(rows[row + column]! > numbers[at + 2]!);
        }
        sum += numbers[at + 2]!;
      }
      scores.push(sum);
    }
    return scores;
  }

  /** How far each column moved one row's score: every split on its paths is credited with the change in value. */
  contributions(row: Float32Array): Float64Array {
    const { nodes, numbers, values } = this;
    const moved = new Float64Array(this.width);
    for (let at of this.roots) {
      for (let column = nodes[at]!; column >= 0; column = nodes[at]!) {
        const child = nodes[at + 1]! + 3 * +(row[column]! > numbers[at + 2]!);
        moved[column]! += values[child / 3]! - values[at / 3]!;
        at = child;
      }
    }
    return moved;
  }
}
