import { crfTreeOf } from './crf-tree.js';
import type { CrfTree } from './crf/types.js';
import { labelledNodes, type TreeExample } from './examples.js';
import { FeatureList } from './features/description.js';
import type { View } from './features/full.js';
import { addName, nameWordsOf } from './features/names.js';
import type { TreeDesign } from './model.js';
import { isField, type TreeNode } from './node.js';
import { templateOf } from './paths.js';
import { isCopyLabel, labelCopies } from './revise/copies.js';

/** Faint features need large weights to explain their label, so a label's own name is believed firmly. */
const LABEL_NAME_STRENGTH = 0.6;

/** The trees that the XCRF learns from: each example in each of its views, and a node that is named after each label. */
export function* trainingTrees(
  examples: readonly TreeExample[],
  design: TreeDesign,
  copied: Set<string>,
): Generator<CrfTree> {
  const isOpen = openNodes(examples, design);
  const isFull = design.featureSet === 'full';
  const kinds = new Map<string, string | undefined>();
  for (const example of examples) {
    const { document, labels, partial } = example;
    const views: View[] = isFull && hasTellingNames(example) ? ['whole', 'name', 'content'] : ['whole'];
    for (const view of views) {
      const { nodes, units } = crfTreeOf(document, design, view);
      const answers = units.map(({ target }) =>
        labels.has(target) || (partial && isOpen(target)) ? labels.get(target) : null,
      );
      labelCopies(units, answers, copied);
      answers.forEach((label, index) => {
        nodes[index]!.label = label;
        if (label && !isCopyLabel(label)) kinds.set(label, nodes[index]!.kind);
      });
      yield nodes;
    }
  }
  for (const [label, kind] of isFull ? kinds : []) {
    const list = new FeatureList();
    addName(list, nameWordsOf(label));
    yield [
      {
        parent: -1,
        kind,
        label,
        features: list.features,
        values: list.values.map((value) => value * LABEL_NAME_STRENGTH),
      },
    ];
  }
}

/**
 * Which nodes are unknown where a partial example is silent. With no complete example, nothing would show what has no
 * label, so then only those at the path of a labelled node are.
 */
function openNodes(examples: readonly TreeExample[], { targets }: TreeDesign): (node: TreeNode) => boolean {
  if (examples.some(({ partial }) => !partial)) return ({ kind }) => targets.includes(kind);
  const paths = new Set(examples.flatMap(labelledNodes).map(templateOf));
  return (node) => paths.has(templateOf(node));
}

/** Where a few names stand for many labels, as in a table of cells, a field's name alone would teach only noise. */
function hasTellingNames({ document, labels }: TreeExample): boolean {
  const fields = document.nodes.filter((node) => isField(document, node));
  const names = new Set(fields.map(({ name }) => name)).size;
  return names > 1 && 2 * names >= new Set(fields.map((field) => labels.get(field))).size;
}
