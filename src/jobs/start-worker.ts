import { setFlagsFromString } from 'node:v8';
import { FormlexError, messageOf } from '../common/errors.js';
import { LaneWorker } from './batches/lane-worker.js';
import type { LaneMessage } from './batches/lanes.js';
import { Consumers } from './consumers.js';
import { consumeDeliveries } from './deliver-webhooks.js';
import { failJob, type JobMessage } from './job-lifecycle.js';
import { prune } from './prune.js';
import { runJob } from './run-job.js';
import type { Services } from './services.js';

export interface Worker {
  /** Finishes the work in hand, or returns it to the queue. */
  stop(): Promise<void>;
}

/** Twice this is within the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const GRACE_MS = 4000;

const PRUNE_EVERY_MS = 600_000;

/** Left to itself, V8 lets a busy heap grow to four times what is in use before it collects. */
const HEAP_GROWTH_PERCENT = 30;
const ABANDONED = new FormlexError('ABANDONED', "Every attempt ended in a fault. The server's log has the cause.");

/** Has this process work on the queues. */
export async function startWorker(services: Services): Promise<Worker> {
  const { store, logger, renderer } = services;
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  if (store.database.embedded) await store.queues.returnActive();
  const consumers = new Consumers(store.queues.boss, services.telemetry);
  await consumers.add<JobMessage>('jobs', 2, (message, signal) => runJob(services, message, signal));
  await consumers.add<JobMessage>('abandonedJobs', 1, (message) => failJob(store, message.jobId, ABANDONED));
  const lanes = new LaneWorker(services);
  await consumers.add<LaneMessage>('pages', lanes.concurrency, (_lane, signal, turn) => lanes.takeTurn(turn, signal));
  await consumers.add<LaneMessage>('abandonedPages', 1, (_lane, _signal, turn) => lanes.skipPage(turn, ABANDONED));
  await consumeDeliveries(services, consumers);
  let stopping = false;
  renderer.warmUp().catch((error: unknown) => {
    if (!stopping) logger.warn(`No page can be rendered yet: ${messageOf(error)}`);
  });
  const tidy = (): Promise<void> => prune(services).catch((err: unknown) => logger.warn({ err }, 'Pruning failed'));
  const pruning = setInterval(tidy, PRUNE_EVERY_MS);
  return {
    stop: () => {
      stopping = true;
      clearInterval(pruning);
      return consumers.stop(GRACE_MS);
    },
  };
}
