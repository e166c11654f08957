import { InputError } from '../common/errors.js';
import type { OnProgress } from '../common/progress.js';
import { validate } from '../common/validate.js';
import { trainCrf } from './crf/train.js';
import type { CrfOptions } from './crf/types.js';
import { labelledNodes, type TreeExample } from './examples.js';
import { habitsOf } from './habits.js';
import { treeRulesSchema, type TreeDesign, type TreeModel, type TreeRules } from './model.js';
import { isField, type NodeKind } from './node.js';
import { copiedLabels, isCopyLabel } from './revise/copies.js';
import { trainingTrees } from './training-trees.js';
import { unitsOf, type LabelledUnits } from './units.js';

export interface TreeOptions {
  /** Features as XPaths, and forbidden combinations of labels. */
  rules?: Partial<TreeRules>;
  featureSet?: TreeModel['featureSet'];
  cliques?: CrfOptions['cliques'];
  onProgress?: OnProgress;
}

const FITTING = { penalty: 0.005, minCount: 2, iterations: 40, tolerance: 0.05 };
/** The last steps of the search matter only where labels are few. So each further label ends it a little sooner. */
const FEW_LABELS = 1000;
const GAIN_A_LABEL = 0.025;

/** Learns to label documents like the examples. Nothing in it is random: the same examples give the same model. */
export function trainTree(examples: readonly TreeExample[], options: TreeOptions = {}): TreeModel {
  const { cliques, onProgress } = options;
  const { design, pages } = designFor(examples, options);
  // A page has few labels and many nodes that look like them, so it pays to weigh a feature against each label.
  const allLabels = examples.every(({ document }) => document.format === 'html');
  const leastGain = GAIN_A_LABEL * (examples.reduce((sum, { labels }) => sum + labels.size, 0) - FEW_LABELS);
  const settings = { ...FITTING, leastGain, allLabels, cliques, onProgress, forbidden: design.rules.forbidden };
  const crf = trainCrf(trainingTrees(examples, design, copiedLabels(pages)), settings);
  return {
    version: 1,
    ...design,
    examples: examples.filter(({ partial }) => !partial).length,
    habits: habitsOf(
      examples,
      pages,
      crf.labels.filter((label) => !isCopyLabel(label)),
    ),
    crf,
  };
}

/** How the XCRF is shown documents, and the examples that are pages with merged units. */
function designFor(
  examples: readonly TreeExample[],
  { featureSet = 'full', ...options }: TreeOptions,
): { design: TreeDesign; pages: LabelledUnits[] } {
  const rules = validate(treeRulesSchema, options.rules ?? {}, 'The rules');
  const kindsOf = (example: TreeExample): NodeKind[] =>
    labelledNodes(example).flatMap((node) => (isField(example.document, node) ? ['attribute', 'element'] : node.kind));
  const targets = [...new Set(examples.flatMap(kindsOf))].sort();
  if (!targets.length) throw new InputError('No example has a label. Give at least one document "labels" or "values".');
  const mergeTo = targets.includes('element') ? 'element' : 'text';
  const apart = { design: { featureSet, rules, targets, mergeTo: null }, pages: [] };
  // Rules speak of the document's own parents and siblings.
  if (featureSet !== 'full' || rules.features.length || rules.forbidden.length) return apart;
  const pages: LabelledUnits[] = [];
  for (const example of examples.filter(({ document }) => document.format === 'html')) {
    const units = unitsOf(example.document, { targets, mergeTo }).filter(({ target }) => targets.includes(target.kind));
    const carriers = units.filter(({ target }) => example.labels.get(target));
    if (carriers.length < labelledNodes(example).length) return apart;
    pages.push({ units, labels: example.labels });
  }
  return { design: { featureSet, rules, targets, mergeTo }, pages };
}
