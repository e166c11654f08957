import { fromPrisma, PgBoss, type Db, type JobInsert, type Queue } from 'pg-boss';
import type { Database } from './database.js';
import type { Logger } from './logger.js';
import type { Transaction } from './store.js';

/** A message whose worker is silent for `heartbeatSeconds` goes to another worker. One that waits is never dropped. */
const DEFAULTS = {
  retentionSeconds: 10 * 365 * 24 * 3600,
  notify: true,
  heartbeatSeconds: 15,
  retryBackoff: true,
  deleteAfterSeconds: 3600,
};

/** For messages that have used up their tries, whose work is then marked as failed. */
const DEAD_LETTERS = { retryLimit: 20, retryDelay: 5, retryDelayMax: 600 };

/** How each queue retries. A dead letter queue comes before those that name it. */
const QUEUES = {
  abandonedJobs: DEAD_LETTERS,
  jobs: { retryLimit: 3, retryDelay: 2, expireInSeconds: 23 * 3600, deadLetter: 'abandonedJobs' },
  abandonedPages: DEAD_LETTERS,
  /** Each restart of a server costs the turns in hand a try, so only a long run of crashes may be blamed on a page. */
  pages: { retryLimit: 30, retryDelay: 1, retryDelayMax: 10, expireInSeconds: 3 * 3600, deadLetter: 'abandonedPages' },
  abandonedWebhooks: DEAD_LETTERS,
  /** Thirteen tries over six to ten hours. */
  webhooks: {
    retryLimit: 12,
    retryDelay: 5,
    retryDelayMax: 4 * 3600,
    expireInSeconds: 120,
    deadLetter: 'abandonedWebhooks',
  },
} satisfies Record<string, Omit<Queue, 'name'>>;

export type QueueName = keyof typeof QUEUES;

export const QUEUE_NAMES = Object.keys(QUEUES) as QueueName[];

/** pg-boss, on the store's own connections. */
export class Queues {
  private constructor(readonly boss: PgBoss) {}

  static async open(database: Database, logger: Logger): Promise<Queues> {
    const boss = new PgBoss({
      db: bossDatabase(database),
      backend: database.embedded ? 'pglite' : 'postgres',
      useListenNotify: true,
      schedule: false,
      superviseIntervalSeconds: 10,
      monitorIntervalSeconds: 10,
      maintenanceIntervalSeconds: 600,
    });
    boss.on('error', (error) => logger.warn({ err: error }, 'The queue met an error'));
    await boss.start();
    for (const [name, options] of Object.entries(QUEUES)) await boss.createQueue(name, { ...DEFAULTS, ...options });
    // pg-boss reads a queue's settings on first use. Inside a write, that would wait for the embedded database for ever.
    for (const name of QUEUE_NAMES) await boss.insert(name, []);
    return new Queues(boss);
  }

  /** The messages exist if and when the transaction commits. They outlive their work, so they hold only ids. */
  async send(tx: Transaction, queue: QueueName, messages: JobInsert[]): Promise<void> {
    if (messages.length > 0) await this.boss.insert(queue, messages, { db: fromPrisma(tx) });
  }

  /** For the only process on a database, as it starts: whatever is active was left by a crash, and is retried now. */
  async returnActive(): Promise<void> {
    const active = await this.boss.getDb().executeSql(`SELECT name, id FROM pgboss.job WHERE state = 'active'`);
    for (const { name, id } of active.rows) await this.boss.fail(name, id);
  }
}

function bossDatabase(database: Database): Db {
  return {
    executeSql: (text, values) => database.pool.query(text, values),
    listen: async (channel, onMessage, onReconnect) => {
      await database.listen(channel, { onMessage, onReconnect });
      return { close: async () => {} }; // It ends with the database.
    },
  };
}
