import { FormlexError } from '../common/errors.js';
import type { OnProgress } from '../common/progress.js';
import type { Store } from '../store/store.js';
import { unavailable } from '../store/unavailable.js';
import type { JobHandler } from './job-handler.js';
import { JOB_HANDLERS, type JobKind } from './job-kinds.js';
import { failJob, updateJob, type JobMessage } from './job-lifecycle.js';
import type { Services } from './services.js';

const PROGRESS_EVERY_MS = 250;

/** One attempt at a job. Throwing has pg-boss try again later. */
export async function runJob(services: Services, { jobId }: JobMessage, returned: AbortSignal): Promise<void> {
  const { store, logger } = services;
  const cancellation = watchForCancellation(store, jobId);
  const progress = reportProgress(store, jobId, cancellation.abort);
  try {
    const start = { state: 'RUNNING', progress: 0, attempts: { increment: 1 }, startedAt: new Date() } as const;
    const job = await updateJob(store, jobId, start);
    if (!job) return;
    const handler = JOB_HANDLERS[job.kind as JobKind] as JobHandler<unknown>;
    const signal = AbortSignal.any([returned, cancellation.signal]);
    const outcome = await handler(job.input, { services, job, signal, onProgress: progress.onProgress });
    await updateJob(store, jobId, { ...outcome, state: 'SUCCEEDED', progress: 1, finishedAt: new Date() });
  } catch (error) {
    if (cancellation.signal.aborted) return;
    const isRefusal = error instanceof FormlexError && !unavailable(error);
    if (!returned.aborted && isRefusal) return await failJob(store, jobId, error);
    if (!returned.aborted) logger.error({ err: error, jobId }, 'An attempt at a job failed');
    await updateJob(store, jobId, { state: 'QUEUED' });
    throw error;
  } finally {
    progress.stop();
    cancellation.stop();
  }
}

function watchForCancellation(store: Store, jobId: string): { signal: AbortSignal; abort(): void; stop(): void } {
  const controller = new AbortController();
  const stop = store.events.on('job.finished', (event) => {
    if (event.jobId === jobId) controller.abort();
  });
  return { signal: controller.signal, abort: () => controller.abort(), stop };
}

/** `onGone` is called if the job turns out to be finished or deleted, which no event may have told. */
function reportProgress(store: Store, jobId: string, onGone: () => void): { onProgress: OnProgress; stop(): void } {
  let latest = 0;
  let saved = 0;
  let saving = false;
  const timer = setInterval(async () => {
    if (saving || latest === saved) return;
    [saving, saved] = [true, latest];
    await updateJob(store, jobId, { progress: saved }).then(
      (job) => job ?? onGone(),
      () => {}, // The next report makes up for a lost one.
    );
    saving = false;
  }, PROGRESS_EVERY_MS);
  return { onProgress: (fraction) => void (latest = Math.min(1, fraction)), stop: () => clearInterval(timer) };
}
