// The entry of the threads in `Threads`.
import type { MessagePort } from 'node:worker_threads';
import { FormlexError } from '../common/errors.js';
import type { OnProgress } from '../common/progress.js';

/** Functions of (input, onProgress), from plain data to plain data. A thread loads only those that it is asked for. */
const TASKS = {
  buildConcepts: async () => (await import('./concepts/concept-tasks.js')).buildConcepts,
  joinConcepts: async () => (await import('./concepts/concept-tasks.js')).joinConcepts,
  matchLists: async () => (await import('./concepts/concept-tasks.js')).matchLists,
  analyseSnapshot: async () => (await import('./extraction/page-tasks.js')).analyseSnapshot,
  packRequests: async () => (await import('./batches/waiting-page.js')).packRequests,
  explainSnapshot: async () => (await import('./extraction/page-tasks.js')).explainSnapshot,
  statesOfSnapshot: async () => (await import('./extraction/page-tasks.js')).statesOfSnapshot,
  trainVersion: async () => (await import('./models/model-tasks.js')).trainVersion,
  judgeVersions: async () => (await import('./models/model-tasks.js')).judgeVersions,
  diffVersions: async () => (await import('./models/model-tasks.js')).diffVersions,
  packModelFile: async () => (await import('./models/model-tasks.js')).packModelFile,
  relabelSnapshots: async () => (await import('./models/relabel-task.js')).relabelSnapshots,
  openGold: async () => (await import('./models/gold-task.js')).openGold,
  goldLines: async () => (await import('./models/export-tasks.js')).goldLines,
  candidateLines: async () => (await import('./models/export-tasks.js')).candidateLines,
  checkDocument: async () => (await import('./documents/document-tasks.js')).checkDocument,
  checkAnswers: async () => (await import('./documents/document-tasks.js')).checkAnswers,
  labelledNodes: async () => (await import('./documents/document-tasks.js')).labelledNodes,
  labelledRecord: async () => (await import('./documents/document-tasks.js')).labelledRecord,
  labelledXml: async () => (await import('./documents/document-tasks.js')).labelledXml,
  servedAnswers: async () => (await import('./documents/document-tasks.js')).servedAnswers,
  mapPaths: async () => (await import('./documents/document-tasks.js')).mapPaths,
};

type Tasks = { [Name in keyof typeof TASKS]: Awaited<ReturnType<(typeof TASKS)[Name]>> };

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface TaskRequest {
  name: TaskName;
  input: unknown;
  progressPort?: MessagePort;
}

/** An error loses its class between threads, so a refusal travels as data. */
export type TaskReply = { output: unknown } | { refusal: { code: string; message: string } };

export default async function runTask({ name, input, progressPort }: TaskRequest): Promise<TaskReply> {
  const task = (await TASKS[name]()) as (input: unknown, onProgress: OnProgress) => unknown;
  try {
    return { output: await task(input, (fraction) => progressPort?.postMessage(fraction)) };
  } catch (error) {
    if (error instanceof FormlexError) return { refusal: { code: error.code, message: error.message } };
    throw error;
  }
}
