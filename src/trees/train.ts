import { InputError } from '../common/errors.js';
import type { OnProgress } from '../common/progress.js';
import { validate } from '../common/validate.js';
import { crfTreeOf } from './crf-tree.js';
import { trainCrf } from './crf/train.js';
import type { CrfOptions, CrfTree } from './crf/types.js';
import type { TreeExample } from './examples.js';
import { habitsOf } from './habits.js';
import { treeRulesSchema, type TreeDesign, type TreeModel, type TreeRules } from './model.js';
import type { TreeNode } from './node.js';
import { templateOf } from './paths.js';
import { unitsOf } from './units.js';

export interface TreeOptions {
  /** Features as XPaths, and forbidden combinations of labels. */
  rules?: Partial<TreeRules>;
  featureSet?: TreeModel['featureSet'];
  cliques?: CrfOptions['cliques'];
  onProgress?: OnProgress;
}

/** Learns to label documents like the examples. Nothing in it is random: the same examples give the same model. */
export function trainTree(examples: readonly TreeExample[], options: TreeOptions = {}): TreeModel {
  const { cliques, onProgress } = options;
  const design = designFor(examples, options);
  const crf = trainCrf(answeredTrees(examples, design), { cliques, onProgress, forbidden: design.rules.forbidden });
  return { version: 1, ...design, habits: habitsOf(examples, crf.labels), crf };
}

function labelledNodes({ labels }: TreeExample): TreeNode[] {
  return [...labels.keys()].filter((node) => labels.get(node) !== null);
}

function designFor(examples: readonly TreeExample[], { featureSet = 'full', ...options }: TreeOptions): TreeDesign {
  const rules = validate(treeRulesSchema, options.rules ?? {}, 'The rules');
  const targets = [...new Set(examples.flatMap(labelledNodes).map(({ kind }) => kind))].sort();
  if (!targets.length) throw new InputError('No example has a label. Give at least one document "labels" or "values".');
  const mergeTo = targets.includes('element') ? 'element' : 'text';
  const survivesMerging = (example: TreeExample): boolean => {
    if (example.document.format === 'xml') return true;
    const carriers = new Set(unitsOf(example.document, { targets, mergeTo }).map(({ target }) => target));
    return labelledNodes(example).every((node) => carriers.has(node));
  };
  // Rules speak of the document's own parents and siblings.
  const merges =
    featureSet === 'full' && !rules.features.length && !rules.forbidden.length && examples.every(survivesMerging);
  return { featureSet, rules, targets, mergeTo: merges ? mergeTo : null };
}

/**
 * With no complete example, nothing would show what has no label. Then a node that a partial example is silent about
 * is unknown only if it has the path of a labelled one.
 */
function* answeredTrees(examples: readonly TreeExample[], design: TreeDesign): Generator<CrfTree> {
  const openPaths =
    examples.every(({ partial }) => partial) && new Set(examples.flatMap(labelledNodes).map(templateOf));
  for (const { document, labels, partial } of examples) {
    const { nodes, targets } = crfTreeOf(document, design);
    targets.forEach((target, index) => {
      const isUnknown =
        partial && design.targets.includes(target.kind) && (!openPaths || openPaths.has(templateOf(target)));
      nodes[index]!.label = labels.has(target) || isUnknown ? labels.get(target) : null;
    });
    yield nodes;
  }
}
