import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { untilAborted } from '../common/until-aborted.js';
import { QUEUE_NAMES } from '../store/queues.js';
import type { Store } from '../store/store.js';
import { pendingPages } from './batches/batch-lifecycle.js';

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300];

/** Well within the ten seconds that Prometheus waits for a scrape. */
const QUERY_MS = 5000;

interface QueueLength {
  queue: string;
  waiting: number;
  running: number;
}

const QUEUE_LENGTHS = `
  SELECT name AS queue, count(*) FILTER (WHERE state < 'active')::int AS waiting,
    count(*) FILTER (WHERE state = 'active')::int AS running
  FROM pgboss.job WHERE state < 'completed' AND name = ANY($1) GROUP BY name`;

/** This process's Prometheus metrics. No label takes its values from users, so the series stay few. */
export class Telemetry {
  readonly registry = new Registry();
  readonly httpRequests = this.#histogram('http_request', 'HTTP requests, by route and status.', ['route', 'status']);
  readonly tasks = this.#histogram('task', 'Tasks taken from a queue, by whether they ended or threw.', [
    'queue',
    'outcome',
  ]);
  readonly renders = this.#histogram('render', 'Pages given to the browser, by OK or an error code.', ['outcome']);
  readonly webhookAttempts = new Counter({
    name: 'formlex_webhook_attempts_total',
    help: 'Attempts to deliver to a webhook, by outcome.',
    labelNames: ['outcome'],
    registers: [this.registry],
  });
  readonly #queued = this.#gauge('queued_tasks', 'Unfinished tasks of all processes.', ['queue', 'state']);
  readonly #queuedPages = this.#gauge('queued_pages', 'Pages of batches that have no outcome yet.');
  readonly #databaseUp = this.#gauge('database_up', '1 if the database answered during this scrape.');
  readonly #databaseWaiting = this.#gauge('database_waiting_queries', 'Queries that wait for a connection.');

  constructor(private readonly store: Store) {
    collectDefaultMetrics({ register: this.registry });
  }

  /** In Prometheus's text format. It answers when the database is down too. */
  async scrape(): Promise<string> {
    this.#databaseWaiting.set(this.store.database.pool.waitingCount);
    const measuring = untilAborted(this.#measureQueues(), AbortSignal.timeout(QUERY_MS));
    this.#databaseUp.set(
      await measuring.then(
        () => 1,
        () => 0,
      ),
    );
    return this.registry.metrics();
  }

  async #measureQueues(): Promise<void> {
    const { database, db } = this.store;
    const { rows } = await database.pool.query<QueueLength>(QUEUE_LENGTHS, [QUEUE_NAMES]);
    for (const queue of QUEUE_NAMES) {
      const length = rows.find((row) => row.queue === queue);
      for (const state of ['waiting', 'running'] as const) this.#queued.set({ queue, state }, length?.[state] ?? 0);
    }
    const batches = await db.batch.findMany({ where: { finishedAt: null } });
    this.#queuedPages.set(batches.reduce((sum, batch) => sum + pendingPages(batch), 0));
  }

  #histogram<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    const settings = { help, labelNames, buckets: BUCKETS, registers: [this.registry] };
    return new Histogram({ name: `formlex_${name}_duration_seconds`, ...settings });
  }

  #gauge<Label extends string>(name: string, help: string, labelNames: Label[] = []): Gauge<Label> {
    return new Gauge({ name: `formlex_${name}`, help, labelNames, registers: [this.registry] });
  }
}
