import { z } from 'zod';
import type { Attribute } from './samples.js';

const nodeSchema = z.object({
  /** The training samples that reached the node, and how many of them were positive. */
  count: z.int().min(0),
  positive: z.int().min(0),
  /** Absent at a leaf. A numeric test has a threshold and two children; a nominal one has a child for each value. */
  test: z.object({ column: z.int().min(0), threshold: z.number().optional(), children: z.array(z.int()) }).optional(),
});

export type DecisionNode = z.infer<typeof nodeSchema>;

/** The nodes of a two-class decision tree, parents before their children. */
export type DecisionTree = DecisionNode[];

export const DEEPEST = 64;

export function decisionTreeSchema(attributes: readonly Attribute[]): z.ZodType<DecisionTree> {
  return z
    .array(nodeSchema)
    .min(1)
    .refine((nodes) => isTree(nodes, attributes), 'the nodes do not form a tree over the known features');
}

function isTree(nodes: DecisionTree, attributes: readonly Attribute[]): boolean {
  const depths = new Map([[0, 0]]);
  return nodes.every(({ count, positive, test }, index) => {
    const depth = depths.get(index);
    if (depth === undefined || depth > DEEPEST || positive > count) return false;
    if (!test) return true;
    const attribute = attributes[test.column];
    if (!attribute || test.children.length !== (attribute.values?.length ?? 2)) return false;
    if ((test.threshold === undefined) !== (attribute.values !== undefined)) return false;
    return test.children.every(
      (child) => child > index && child < nodes.length && !depths.has(child) && depths.set(child, depth + 1),
    );
  });
}

/** The nodes that a row passes, from the root. It stops short of a branch that no training sample took. */
export function decisionPath(tree: DecisionTree, row: number[]): DecisionNode[] {
  const path = [tree[0]!];
  for (let { test } = tree[0]!; test;) {
    const child = tree[test.children[branchOf(row[test.column]!, test.threshold)]!]!;
    if (child.count === 0) break;
    path.push(child);
    test = child.test;
  }
  return path;
}

export function branchOf(value: number, threshold: number | undefined): number {
  return threshold === undefined ? value : Number(value > threshold);
}

/** The share of positive samples, with Laplace's correction. */
export function positiveShare({ count, positive }: DecisionNode): number {
  return (positive + 1) / (count + 2);
}

export function treeProbability(tree: DecisionTree, row: number[]): number {
  return positiveShare(decisionPath(tree, row).at(-1)!);
}

/** A line for each branch, as Weka's J48 prints them: a leaf ends in its class and (samples/errors). */
export function printDecisionTree(tree: DecisionTree, attributes: readonly Attribute[]): string {
  const verdictOf = ({ count, positive }: DecisionNode): string => {
    const errors = Math.min(positive, count - positive);
    return `: ${positive > count / 2} (${count}${errors ? `/${errors}` : ''})`;
  };
  const linesOf = ({ test }: DecisionNode, indent: string): string[] =>
    (test?.children ?? []).flatMap((index, branch) => {
      const child = tree[index]!;
      if (child.count === 0) return [];
      const { name, values } = attributes[test!.column]!;
      const condition = values ? `= ${values[branch]}` : `${branch ? '>' : '<='} ${test!.threshold}`;
      return [`${indent}${name} ${condition}${child.test ? '' : verdictOf(child)}`, ...linesOf(child, `${indent}|   `)];
    });
  return tree[0]!.test ? linesOf(tree[0]!, '').join('\n') : verdictOf(tree[0]!);
}
