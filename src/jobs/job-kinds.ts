import { conceptsJob } from './concepts/update-concepts.js';
import type { JobHandler } from './job-handler.js';
import { compareJob } from './models/compare-job.js';
import { relabelJob } from './models/relabel-job.js';
import { trainJob } from './models/train-job.js';

/** By `Job.kind`. */
export const JOB_HANDLERS = {
  CONCEPTS: conceptsJob,
  TRAIN: trainJob,
  COMPARE: compareJob,
  RELABEL: relabelJob,
} satisfies Record<string, JobHandler<never>>;

export type JobKind = keyof typeof JOB_HANDLERS;
export type JobInput<Kind extends JobKind> = Parameters<(typeof JOB_HANDLERS)[Kind]>[0];
