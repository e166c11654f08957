import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { summarise } from '../../src/common/metrics.js';
import type { TreeExample } from '../../src/trees/examples.js';
import { judgeTree } from '../../src/trees/judge.js';
import { labelTree } from '../../src/trees/label.js';
import type { TreeModel } from '../../src/trees/model.js';
import { corpusPath } from '../support.js';

const tasksSchema = z.object({
  tasks: z.record(z.string(), z.object({ runs: z.array(z.object({ train: z.string(), test: z.string() })) })),
});

/** The files of each run of a task. */
export function runsOf(task: string): { train: string; test: string }[] {
  const { tasks } = tasksSchema.parse(JSON.parse(readFileSync(corpusPath('trees', 'tasks.json'), 'utf8')));
  return tasks[task]!.runs.map(({ train, test }) => ({
    train: corpusPath('trees', train),
    test: corpusPath('trees', test),
  }));
}

/** F1 over labelled nodes, and the share of documents with no wrong node. */
export function score(examples: TreeExample[], model: TreeModel): { f1: number; fullyRight: number } {
  const judged = examples.map((example) => judgeTree(example, labelTree(example.document, model)));
  const fullyRight = judged.filter((judgements) => judgements.every(({ right }) => right)).length / judged.length;
  return { f1: summarise(judged.flat()).node!.f1, fullyRight };
}
