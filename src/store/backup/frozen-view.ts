import { randomBytes } from 'node:crypto';
import type { PoolClient } from 'pg';
import type { Database } from '../database.js';

export type FrozenRow = (string | Buffer | null)[];

const FETCH_BYTES = 2 ** 20;
const FETCH_ROWS = 1000;

const BEGIN = `
  BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY;
  SET LOCAL datestyle = ISO; SET LOCAL extra_float_digits = 3; SET LOCAL idle_in_transaction_session_timeout = 0`;

/**
 * The results of several queries as of one moment, to be read slowly while writes go on. PostgreSQL keeps the
 * transaction open for that. The embedded database has one connection, so it copies the results aside and gives it back.
 */
export class FrozenView {
  readonly #database: Database;
  readonly #cursors = new Map<string, string>();
  #client: PoolClient | undefined;

  private constructor(database: Database) {
    this.#database = database;
  }

  /** Each query selects only text and bytes. */
  static async open(database: Database, queries: string[]): Promise<FrozenView> {
    const view = new FrozenView(database);
    const declarations = queries.map((query) => {
      const cursor = `backup_${randomBytes(8).toString('hex')}`;
      view.#cursors.set(query, cursor);
      return `DECLARE ${cursor} NO SCROLL CURSOR ${database.embedded ? 'WITH HOLD' : ''} FOR ${query}`;
    });
    const client = await database.pool.connect();
    try {
      await client.query([BEGIN, ...declarations, database.embedded ? 'COMMIT' : ''].join(';'));
    } catch (error) {
      client.release(true);
      throw error;
    }
    if (database.embedded) client.release();
    else view.#client = client;
    return view;
  }

  /** About a megabyte at a time, however large the rows are. */
  async *read(query: string): AsyncGenerator<FrozenRow[]> {
    for (let count = 1; ;) {
      const text = `FETCH ${count} FROM ${this.#cursors.get(query)}`;
      const { rows } = await (this.#client ?? this.#database.pool).query<FrozenRow>({ text, rowMode: 'array' });
      if (rows.length > 0) yield rows;
      if (rows.length < count) return;
      const bytes = rows.flat().reduce((sum, value) => sum + (value?.length ?? 0), 1);
      count = Math.min(4 * count, FETCH_ROWS, Math.ceil((count * FETCH_BYTES) / bytes));
    }
  }

  async close(): Promise<void> {
    if (this.#client) return this.#client.release(true);
    await this.#database.pool.query([...this.#cursors.values()].map((cursor) => `CLOSE ${cursor}`).join(';'));
  }
}
