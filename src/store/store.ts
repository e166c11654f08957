import { PrismaPg } from '@prisma/adapter-pg';
import pLimit, { type LimitFunction } from 'p-limit';
import { checkLimit } from '../common/limits.js';
import type { Database } from './database.js';
import { EventBus } from './event-bus.js';
import { PrismaClient, type Prisma } from './generated/client.js';
import type { Logger } from './logger.js';
import { migrate } from './migrate.js';
import { openDatabase } from './open-database.js';
import { POOL_SIZE } from './postgres-database.js';
import { Queues } from './queues.js';
import type { Settings } from './settings.js';
import { unavailable } from './unavailable.js';

/** A transaction of `Store.write`. A function that only reads takes this type too, and may be given `Store.db`. */
export type Transaction = Prisma.TransactionClient;

const TRANSACTION_OPTIONS = { maxWait: 120_000, timeout: 120_000 };
const DEADLOCK_TRIES = 4;

/** The database, its queues and its events. */
export class Store {
  private readonly writes: LimitFunction;

  private constructor(
    readonly database: Database,
    /** For reads. Never use it inside `write`: the embedded database has one connection, and the write holds it. */
    readonly db: PrismaClient,
    readonly events: EventBus,
    readonly queues: Queues,
    private readonly logger: Logger,
  ) {
    // Writes never take every connection, nor stand in the pool's line ahead of reads.
    this.writes = pLimit(database.embedded ? 1 : POOL_SIZE / 2);
  }

  /** Opens the database that the settings name, and brings its tables up to date. */
  static async open(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>, logger: Logger): Promise<Store> {
    const database = await openDatabase(settings, logger);
    try {
      await migrate(database.pool);
      const db = new PrismaClient({ adapter: new PrismaPg(database.pool) });
      return new Store(database, db, await EventBus.open(database), await Queues.open(database, logger), logger);
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  /** Runs a short transaction in its turn. After a deadlock `work` runs again, so it must do nothing but query. */
  async write<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    checkLimit('waitingWrites', this.writes.pendingCount);
    return this.writes(async () => {
      for (let tries = 1; ; tries++) {
        try {
          return await this.db.$transaction(work, TRANSACTION_OPTIONS);
        } catch (error) {
          if (tries < DEADLOCK_TRIES && isDeadlock(error)) continue;
          const outage = unavailable(error);
          if (outage) this.logger.error({ err: error }, outage.message);
          throw outage ?? error;
        }
      }
    });
  }

  async close(): Promise<void> {
    await this.queues.boss.stop({ graceful: false });
    await this.db.$disconnect();
    await this.database.close();
  }
}

/** Prisma has one code for it in its own queries, and passes on PostgreSQL's in raw ones. */
function isDeadlock(error: unknown): boolean {
  const { code, message } = error as { code?: string; message?: string };
  return code === 'P2034' || /\b40P01\b|deadlock detected/.test(message ?? '');
}
