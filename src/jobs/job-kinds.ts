import type { JobHandler } from './job-handler.js';

/** Each key is a value of the API's `JobKind`. */
export const JOB_HANDLERS = {} satisfies Record<string, JobHandler<never>>;

export type JobKind = keyof typeof JOB_HANDLERS;
export type JobInput<Kind extends JobKind> = Parameters<(typeof JOB_HANDLERS)[Kind]>[0];
