import { crfTreeOf } from './crf-tree.js';
import { decodeCrf } from './crf/decode.js';
import type { Decoding } from './crf/types.js';
import type { TreeModel } from './model.js';
import type { TreeDocument, TreeNode } from './node.js';
import { pathOf } from './paths.js';
import { isCopyLabel } from './revise/copies.js';
import { revise } from './revise/revise.js';

export interface LabelledNode {
  node: TreeNode;
  path: string;
  label: string;
  /** From 0 to 1. */
  confidence: number;
}

export interface TreeLabelling {
  document: TreeDocument;
  /** The nodes that have a label, in document order. */
  nodes: LabelledNode[];
  /** Those of the model, which shape records. */
  habits: TreeModel['habits'];
}

export function labelTree(
  document: TreeDocument,
  model: TreeModel,
  options: { decoding?: Decoding } = {},
): TreeLabelling {
  const tree = crfTreeOf(document, model);
  const { labels, confidences } = decodeCrf(tree.nodes, model.crf, options.decoding ?? 'nodes', (marginals) =>
    revise(marginals, document, tree.units, model),
  );
  const nodes: LabelledNode[] = [];
  tree.units.forEach(({ target: node }, index) => {
    const label = labels[index];
    if (label && !isCopyLabel(label)) nodes.push({ node, path: pathOf(node), label, confidence: confidences[index]! });
  });
  return { document, nodes: nodes.sort((a, b) => a.node.index - b.node.index), habits: model.habits };
}

/** The labelling with a person's answers in place of the model's, at a confidence of 1. */
export function correctLabelling(
  labelling: TreeLabelling,
  answers: ReadonlyMap<TreeNode, string | null>,
): TreeLabelling {
  const kept = labelling.nodes.filter(({ node }) => !answers.has(node));
  const given = [...answers].flatMap(([node, label]) =>
    label === null ? [] : { node, path: pathOf(node), label, confidence: 1 },
  );
  return { ...labelling, nodes: kept.concat(given).sort((a, b) => a.node.index - b.node.index) };
}
