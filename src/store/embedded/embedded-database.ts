import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { FormlexError, messageOf } from '../../common/errors.js';
import { fileError } from '../../common/files.js';
import { packagePath } from '../../common/package-path.js';
import type { Database, Listener } from '../database.js';
import type { Logger } from '../logger.js';
import { lockFolder, type Unlock } from './lock-folder.js';
import { ThreadSocket } from './thread-socket.js';
import { upkeep } from './upkeep.js';

const UPKEEP_MS = 10_000;

/** PGlite in a thread of its own. It has one session, so the pool has one connection, and callers take turns. */
export class EmbeddedDatabase implements Database {
  readonly embedded = true;
  readonly pool: pg.Pool;
  private readonly listeners = new Map<string, Listener>();
  private readonly awaited: { resolve(reply: Uint8Array): void; reject(error: Error): void }[] = [];
  private readonly upkeepTimer: NodeJS.Timeout;
  private tidying?: Promise<void>;
  private thread?: Promise<Worker>;

  private constructor(
    private readonly folder: string,
    private readonly unlock: Unlock,
    private readonly logger: Logger,
  ) {
    this.pool = new pg.Pool({
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      ssl: false,
      stream: () => new ThreadSocket((request) => this.exchange(request)),
      onConnect: (client) => this.resumeSession(client),
    });
    this.pool.on('error', (error) => logger.error({ err: error }, 'The embedded database failed'));
    this.upkeepTimer = setInterval(() => (this.tidying ??= this.tidy()), UPKEEP_MS).unref();
  }

  static async open(dataDir: string, logger: Logger): Promise<EmbeddedDatabase> {
    const unlock = await mkdir(dataDir, { recursive: true, mode: 0o700 })
      .then(() => lockFolder(dataDir))
      .catch((error: unknown) => {
        throw error instanceof FormlexError ? error : fileError('write', dataDir, error);
      });
    const database = new EmbeddedDatabase(join(dataDir, 'database'), unlock, logger);
    try {
      await database.pool.query('SELECT 1');
    } catch (cause) {
      await database.close();
      throw new FormlexError('NO_DATABASE', `Can't open the database in ${dataDir}: ${messageOf(cause)}.`, { cause });
    }
    return database;
  }

  async listen(channel: string, listener: Listener): Promise<void> {
    this.listeners.set(channel, listener);
    await this.pool.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  async close(): Promise<void> {
    clearInterval(this.upkeepTimer);
    await this.tidying;
    await this.pool.end();
    const thread = await this.thread?.catch(() => undefined);
    thread?.postMessage(null);
    if (thread) await once(thread, 'exit').catch(() => {});
    await this.unlock();
  }

  private async tidy(): Promise<void> {
    await upkeep(this.pool).catch((err: unknown) => this.logger.warn({ err }, 'Upkeep failed'));
    this.tidying = undefined;
  }

  /** A new connection inherits the session, with whatever transaction the last one left open. */
  private async resumeSession(client: pg.ClientBase): Promise<void> {
    client.on('error', () => {}); // The query in progress reports it.
    client.on('notification', ({ channel, payload }) => this.listeners.get(channel)?.onMessage(payload ?? ''));
    await client.query('ROLLBACK');
    for (const channel of this.listeners.keys()) await client.query(`LISTEN ${pg.escapeIdentifier(channel)}`);
  }

  private async exchange(request: Uint8Array): Promise<Uint8Array> {
    const thread = await (this.thread ??= this.startThread());
    thread.postMessage(request);
    return this.nextReply();
  }

  private nextReply(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => this.awaited.push({ resolve, reject }));
  }

  /** A thread that fails takes its connection with it. The next connection starts another, which replays the log. */
  private async startThread(): Promise<Worker> {
    const thread = new Worker(packagePath('dist/store/embedded/database-thread.js'), {
      workerData: this.folder,
      execArgv: [],
    });
    let reason = 'its thread ended';
    thread.on('message', (reply: Uint8Array | string) => {
      if (typeof reply === 'string') reason = reply;
      else this.awaited.shift()?.resolve(reply);
    });
    thread.on('error', (error) => (reason = messageOf(error)));
    thread.on('exit', () => {
      this.thread = undefined;
      for (const { reject } of this.awaited.splice(0)) reject(new Error(`The embedded database stopped: ${reason}`));
    });
    await this.nextReply();
    return thread;
  }
}
