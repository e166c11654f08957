// The XCRF beside python-crfsuite, from documents to answers, and its cost by the counts of labels and nodes.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { percent } from '../src/cli/terminal.js';
import { readJsonl } from '../src/common/files.js';
import { packagePath } from '../src/common/package-path.js';
import { parseDocument } from '../src/trees/document.js';
import { readTreeExamples } from '../src/trees/document-files.js';
import { answersSchema, treeExamplesOf, type TreeExample } from '../src/trees/examples.js';
import { labelTree } from '../src/trees/label.js';
import type { TreeModel } from '../src/trees/model.js';
import { trainTree } from '../src/trees/train.js';
import { report, scratchPath, timed } from './support.js';
import { runsOf, score } from './trees/tasks.js';

const lineSchema = answersSchema.extend({ format: z.enum(['xml', 'html']), content: z.string() });
const peerSchema = z.object({
  train: z.number(),
  trainAlone: z.number(),
  label: z.number(),
  labelAlone: z.number(),
  f1: z.number(),
});

function findPython(): string {
  if (process.env.CRFSUITE_PYTHON) return process.env.CRFSUITE_PYTHON;
  const prefix = scratchPath('crfsuite');
  if (!existsSync(prefix))
    execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'python-crfsuite', 'lxml']);
  return `${prefix}/bin/python`;
}

async function race(task: string): Promise<string[][]> {
  const { train, test } = runsOf(task)[0]!;
  const [known, unseen] = [await readJsonl(train, lineSchema), await readJsonl(test, lineSchema)];
  const learn = (): TreeModel =>
    trainTree(treeExamplesOf(known.map((line) => ({ ...line, document: parseDocument(line) }))));
  const label = (model: TreeModel): void => unseen.forEach((line) => labelTree(parseDocument(line), model));
  const training = await timed(learn);
  const labelling = await timed(() => label(training.result));
  // A short job is spent largely in compiling, which a command pays each time and a server once.
  const [trainingAgain, labellingAgain] = [await timed(learn), await timed(() => label(training.result))];
  const output = execFileSync(findPython(), [packagePath('bench/trees/crfsuite.py'), train, test], {
    encoding: 'utf8',
  });
  const peer = peerSchema.parse(JSON.parse(output));
  const { f1 } = score(await readTreeExamples([test]), training.result);
  const times = (ours: number, again: number, theirs: number, alone: number): string[] =>
    [ours, again, theirs, alone, theirs / ours, theirs / again].map((value) => value.toFixed(2));
  return [
    [task, 'train', ...times(training.seconds, trainingAgain.seconds, peer.train, peer.trainAlone)],
    [task, 'label', ...times(labelling.seconds, labellingAgain.seconds, peer.label, peer.labelAlone)],
    [task, 'F1', percent(f1), '', percent(peer.f1), '', '', ''],
  ];
}

/** Records of four fields, with an element and a text for each. Half of the labels go to records and half to fields. */
function records(labels: number, nodes: number): { document: TreeExample['document']; example: () => TreeExample } {
  const half = labels / 2;
  const field = (kind: number): string => `<f>${(kind + 400).toString(36)}</f>`;
  const record = (index: number): string =>
    `<r>${[0, 1, 2, 3].map((slot) => field((index + slot) % half)).join('')}</r>`;
  const content = `<all>${Array.from({ length: Math.round(nodes / 9) }, (_, index) => record(index)).join('')}</all>`;
  const document = parseDocument({ format: 'xml', content });
  const answers = (): TreeExample['labels'] =>
    new Map(
      document.nodes[0]!.children.flatMap((row, index) => [
        [row, `r${index % half}`] as const,
        ...row.children.map((cell, slot) => [cell, `f${(index + slot) % half}`] as const),
      ]),
    );
  return {
    document,
    example: () => ({ id: 'records', document, labels: answers(), excerpts: new Map(), partial: false }),
  };
}

const raced = [...(await race('courses')), ...(await race('recipes'))];
report(
  'Trees beside CRFsuite',
  ['task', 'step', 'formlex s', 'again s', 'CRFsuite s', 'without features s', 'ratio', 'again'],
  raced,
);

const scaling = [];
for (const [labels, sizes] of [
  [10, [1e3, 1e4, 1e5, 1e6]],
  [40, [1e4]],
  [160, [1e4]],
] as const) {
  const training = await timed(() => trainTree([records(labels, 2000).example()]));
  for (const nodes of sizes) {
    const { document } = records(labels, nodes);
    const { seconds } = await timed(() => labelTree(document, training.result));
    scaling.push([
      labels,
      nodes,
      training.seconds.toFixed(2),
      seconds.toFixed(3),
      ((1e6 * seconds) / nodes).toFixed(1),
    ]);
  }
}
report('Trees: scaling', ['labels', 'nodes', 'train on 2,000 nodes s', 'label s', 'µs a node'], scaling);
