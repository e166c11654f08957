import { setTimeout as sleep } from 'node:timers/promises';
import type { JobWithMetadata, PgBoss } from 'pg-boss';
import type { QueueName } from '../store/queues.js';
import type { Telemetry } from './telemetry.js';

/** `signal` is aborted when the process is stopping, or the message has gone to another worker. */
export type Consume<Data> = (data: Data, signal: AbortSignal, message: JobWithMetadata<Data>) => Promise<void>;

/** NOTIFY wakes a consumer for a new message. Polling finds those that were put off until later. */
const POLLING = { pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 2 };

/** This process's consumers of the queues. */
export class Consumers {
  private readonly queues = new Set<QueueName>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly boss: PgBoss,
    private readonly telemetry: Telemetry,
  ) {}

  /** Takes up to `concurrency` messages at once. One whose `consume` throws is retried as its queue says. */
  async add<Data>(queue: QueueName, concurrency: number, consume: Consume<Data>): Promise<void> {
    this.queues.add(queue);
    for (let slot = 0; slot < concurrency; slot++) {
      const options = { ...POLLING, includeMetadata: true, heartbeatRefreshSeconds: 4 } as const;
      const workerId: string = await this.boss.work<Data, void, typeof options>(queue, options, async ([message]) => {
        const stopTimer = this.telemetry.tasks.startTimer({ queue });
        let outcome = 'threw';
        try {
          await consume(message!.data, AbortSignal.any([message!.signal, this.stopping.signal]), message!);
          outcome = 'ended';
        } finally {
          stopTimer({ outcome });
          this.boss.notifyWorker(workerId); // Or else it would wait for its next poll.
        }
      });
    }
  }

  /** Takes no more messages. Those in hand have `graceMs` to finish, and then go back to their queues. */
  async stop(graceMs: number): Promise<void> {
    const finished = Promise.all([...this.queues].map((queue) => this.boss.offWork(queue, { wait: true })));
    await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
    this.stopping.abort();
    await Promise.race([finished, sleep(graceMs, undefined, { ref: false })]);
  }
}
