import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { untilAborted } from '../common/until-aborted.js';
import { QUEUE_NAMES } from '../store/queues.js';
import type { Store } from '../store/store.js';

const BUCKETS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60, 300];

/** Well within the ten seconds that Prometheus waits for a scrape. */
const QUERY_MS = 5000;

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
  readonly #databaseUp = this.#gauge('database_up', '1 if the database answered during this scrape.');
  readonly #databaseWaiting = this.#gauge('database_waiting_queries', 'Queries that wait for a connection.');

  constructor(private readonly store: Store) {
    collectDefaultMetrics({ register: this.registry });
  }

  /** In Prometheus's text format. It answers when the database is down too. */
  async scrape(): Promise<string> {
    const { pool } = this.store.database;
    this.#databaseWaiting.set(pool.waitingCount);
    this.#queued.reset();
    const lengths = pool.query<{ queue: string; waiting: number; running: number }>(QUEUE_LENGTHS, [QUEUE_NAMES]);
    const result = await untilAborted(lengths, AbortSignal.timeout(QUERY_MS)).catch(() => undefined);
    this.#databaseUp.set(result ? 1 : 0);
    for (const queue of result ? QUEUE_NAMES : []) {
      const counts = result?.rows.find((row) => row.queue === queue);
      for (const state of ['waiting', 'running'] as const) this.#queued.set({ queue, state }, counts?.[state] ?? 0);
    }
    return this.registry.metrics();
  }

  #histogram<Label extends string>(name: string, help: string, labelNames: Label[]): Histogram<Label> {
    const settings = { help, labelNames, buckets: BUCKETS, registers: [this.registry] };
    return new Histogram({ name: `formlex_${name}_duration_seconds`, ...settings });
  }

  #gauge<Label extends string>(name: string, help: string, labelNames: Label[] = []): Gauge<Label> {
    return new Gauge({ name: `formlex_${name}`, help, labelNames, registers: [this.registry] });
  }
}
