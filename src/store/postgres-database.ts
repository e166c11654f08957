import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { FormlexError, messageOf } from '../common/errors.js';
import type { Database, Listener } from './database.js';
import type { Logger } from './logger.js';

export const POOL_SIZE = 10;
const RECONNECT_MS = 1000;

/** A PostgreSQL server. The pool replaces lost connections by itself; the one that listens is replaced here. */
export class PostgresDatabase implements Database {
  readonly embedded = false;
  readonly pool: pg.Pool;
  private readonly config: pg.ClientConfig;
  private readonly listeners = new Map<string, Listener>();
  private listening?: pg.Client;
  private closed = false;

  private constructor(
    connectionString: string,
    private readonly logger: Logger,
  ) {
    this.config = {
      connectionString,
      application_name: 'formlex',
      connectionTimeoutMillis: 30_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    };
    this.pool = new pg.Pool({
      ...this.config,
      max: POOL_SIZE,
      // Times are stored as UTC with no zone, so now() must agree. Compiling a short query costs more than it saves.
      onConnect: (client) => client.query(`SET TIME ZONE 'UTC'; SET jit = off`),
    });
    this.pool.on('error', (error) => logger.debug({ err: error }, 'An idle database connection was lost'));
    // A connection in use reports its loss through its query as well.
    this.pool.on('connect', (client) => client.on('error', () => {}));
  }

  static async open(connectionString: string, logger: Logger): Promise<PostgresDatabase> {
    const database = new PostgresDatabase(connectionString, logger);
    try {
      await database.connectListening();
    } catch (cause) {
      const reason = messageOf(cause) || (cause as NodeJS.ErrnoException).code;
      throw new FormlexError('NO_DATABASE', `Can't connect to the database of DATABASE_URL: ${reason}.`, { cause });
    }
    return database;
  }

  async listen(channel: string, listener: Listener): Promise<void> {
    this.listeners.set(channel, listener);
    await this.listening?.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([this.listening?.end(), this.pool.end()]);
  }

  private async connectListening(): Promise<void> {
    const client = new pg.Client(this.config);
    client.on('error', () => {}); // 'end' follows.
    client.on('notification', ({ channel, payload }) => this.listeners.get(channel)?.onMessage(payload ?? ''));
    await client.connect();
    for (const channel of this.listeners.keys()) await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
    if (this.closed) return client.end();
    this.listening = client.once('end', () => void this.reconnect());
  }

  private async reconnect(): Promise<void> {
    this.listening = undefined;
    if (this.closed) return;
    this.logger.warn('The database connection was lost; trying again');
    while (!this.closed && !this.listening) await this.connectListening().catch(() => sleep(RECONNECT_MS));
    if (this.closed) return;
    this.logger.info('The database connection is back');
    for (const listener of this.listeners.values()) listener.onReconnect();
  }
}
