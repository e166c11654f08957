import type { OnProgress } from '../common/progress.js';
import type { Job } from '../store/generated/client.js';
import type { Services } from './services.js';

export interface JobContext {
  services: Services;
  /** As it stood when this attempt began. */
  job: Job;
  /** Aborted when the job is cancelled, or goes back to the queue. */
  signal: AbortSignal;
  /** Cheap to call often. */
  onProgress: OnProgress;
}

export interface JobOutcome {
  /** Plain data. */
  result?: object;
  modelVersionId?: string;
}

/**
 * Does one kind of job. A `FormlexError` fails the job at once, and any other error has it tried again.
 * After a crash it runs again too, so doing it twice must be the same as doing it once.
 */
export type JobHandler<Input> = (input: Input, context: JobContext) => Promise<JobOutcome>;
