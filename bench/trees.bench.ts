// F1 on the tree corpus with the defaults, and Table 1 of the XCRF paper with its own features.
import { percent } from '../src/cli/terminal.js';
import { getOrInsert } from '../src/common/collections.js';
import { readTreeExamples } from '../src/trees/document-files.js';
import type { TreeExample } from '../src/trees/examples.js';
import { trainTree, type TreeOptions } from '../src/trees/train.js';
import { report } from './support.js';
import { runsOf, score } from './trees/tasks.js';

const TASKS = ['courses', 'courses-5', 'swde-1', 'swde-5', 'swde-20', 'recipes', 'museum-3x5', 'museum-loo'];
const PAPER: [name: string, task: string, options: TreeOptions][] = [
  ['edge', 'courses', { featureSet: 'structure', cliques: 'edges' }],
  ['edge and attribute', 'courses', { featureSet: 'attributes', cliques: 'edges' }],
  ['triangle', 'courses', { featureSet: 'structure' }],
  ['triangle and attribute', 'courses', { featureSet: 'attributes' }],
  ...[5, 10, 20, 50].map((size): [string, string, TreeOptions] => [
    `${size} documents`,
    `courses-${size}`,
    { featureSet: 'attributes' },
  ]),
];

const files = new Map<string, Promise<TreeExample[]>>();
const examplesOf = (path: string): Promise<TreeExample[]> => getOrInsert(files, path, () => readTreeExamples([path]));

async function meanScores(task: string, options?: TreeOptions): Promise<string[]> {
  const runs = runsOf(task);
  let [f1, fullyRight] = [0, 0];
  for (const { train, test } of runs) {
    const scores = score(await examplesOf(test), trainTree(await examplesOf(train), options));
    f1 += scores.f1 / runs.length;
    fullyRight += scores.fullyRight / runs.length;
  }
  return [(100 * f1).toFixed(2), percent(fullyRight)];
}

const paperRows = [];
for (const [name, task, options] of PAPER) paperRows.push([name, ...(await meanScores(task, options))]);
report("Trees: the paper's Table 1", ['features', 'F1', 'fully right'], paperRows);

const rows = [];
for (const task of TASKS) rows.push([task, ...(await meanScores(task))]);
report('Trees: the defaults', ['task', 'F1', 'fully right'], rows);
