import pg, { type PoolClient } from 'pg';
import type { PgBoss } from 'pg-boss';
import { groupBy } from '../../common/collections.js';
import { FormlexError, InputError } from '../../common/errors.js';
import type { Database } from '../database.js';
import type { Logger } from '../logger.js';
import { applyMigrations, beginMigrating, readMigrations, type Migration } from '../migrate.js';
import { QUEUE_NAMES, Queues } from '../queues.js';
import { describeTables, type Column } from './describe-tables.js';
import type { BackupHeader, BackupTotals, QueuedMessage } from './format.js';
import type { BackupPart, RowBatch } from './read-backup.js';

const MESSAGES_AT_ONCE = 1000;

/** SQLSTATE classes that blame the rows: a malformed value, a broken constraint, or a value too large. */
const BAD_DATA = /^(22|23|54)/;

const FOREIGN_KEYS = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
  FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::regclass[])`;

/** The first of this release's migrations: those that the backup was made with. */
function migrationsOf(header: BackupHeader): Migration[] {
  const known = readMigrations();
  return header.migrations.map(({ name, checksum }, index) => {
    if (known[index]?.checksum === checksum) return known[index];
    const found = `The backup was made with the migration ${name}, which this release lacks or has in another form`;
    throw new FormlexError('NEWER_FORMAT', `${found}. Upgrade formlex.`);
  });
}

/** Loads a backup's parts in one transaction. */
class Restoration {
  #tables = new Map<string, Column[]>();
  #foreignKeys: { drop: string; add: string }[] = [];
  readonly #messages: QueuedMessage[] = [];

  constructor(
    private readonly client: PoolClient,
    private readonly boss: PgBoss,
  ) {}

  /** Tables refer to each other in circles, so their foreign keys are set aside until all rows are in. */
  async begin(header: BackupHeader): Promise<void> {
    const migrations = migrationsOf(header);
    const pending = await beginMigrating(this.client);
    if (pending.length < readMigrations().length) {
      const advice =
        'Restore into a new FORMLEX_DATA_DIR or an empty PostgreSQL database, before a server starts on it';
      throw new FormlexError('NOT_EMPTY', `The database already holds formlex's data. ${advice}.`);
    }
    await applyMigrations(this.client, migrations);
    this.#tables = await describeTables(this.client, migrations);
    const names = [...this.#tables.keys()].map(pg.escapeIdentifier);
    this.#foreignKeys = (await this.client.query(FOREIGN_KEYS, [names])).rows;
    for (const { drop } of this.#foreignKeys) await this.client.query(drop);
  }

  async addRows({ table, columns, rows }: RowBatch): Promise<void> {
    const own = this.#tables.get(table) ?? [];
    if (own.length !== columns.length || own.some(({ name }, index) => name !== columns[index])) {
      throw new InputError(`The backup is damaged: its table "${table}" is not as its migrations make it.`);
    }
    const values = own.map(({ type }, index) =>
      type === 'bytea' ? `decode(saved->>${index}, 'base64')` : `(saved->>${index})::${type}`,
    );
    const target = `${pg.escapeIdentifier(table)} (${columns.map(pg.escapeIdentifier).join()})`;
    const statement = `INSERT INTO ${target} SELECT ${values.join()} FROM jsonb_array_elements($1::jsonb) AS saved`;
    await this.client.query(statement, [JSON.stringify(rows)]);
  }

  async addMessage(message: QueuedMessage): Promise<void> {
    if (!QUEUE_NAMES.some((name) => name === message.queue))
      throw new InputError(`The backup names an unknown queue, "${message.queue}".`);
    if (this.#messages.push(message) === MESSAGES_AT_ONCE) await this.#sendMessages();
  }

  async commit(): Promise<void> {
    await this.#sendMessages();
    for (const { add } of this.#foreignKeys) await this.client.query(add);
    for (const [table, columns] of this.#tables) await this.#settle(pg.escapeIdentifier(table), columns);
    await applyMigrations(this.client, await beginMigrating(this.client));
    await this.client.query('COMMIT');
  }

  async #sendMessages(): Promise<void> {
    const db = { executeSql: (text: string, values?: unknown[]) => this.client.query(text, values) };
    for (const [queue, entries] of groupBy(this.#messages.splice(0), (entry) => entry.queue)) {
      // pg-boss drops a message some time after it was due, so one from an old backup must be due from now.
      const messages = entries.map(({ message }) => ({
        ...message,
        startAfter: new Date(Math.max(Date.now(), Date.parse(message.startAfter))),
      }));
      await this.boss.insert(queue, messages, { db });
    }
  }

  /** Moves sequences past the loaded rows, and gives the planner its statistics. */
  async #settle(table: string, columns: Column[]): Promise<void> {
    for (const { name, sequence } of columns) {
      if (!sequence) continue;
      await this.client.query(`SELECT setval($1, max(${pg.escapeIdentifier(name)})) FROM ${table}`, [sequence]);
    }
    await this.client.query(`ANALYZE ${table}`);
  }
}

async function load(parts: AsyncIterable<BackupPart>, restoration: Restoration): Promise<BackupTotals> {
  for await (const part of parts) {
    if (part.type === 'header') await restoration.begin(part);
    else if (part.type === 'rows') await restoration.addRows(part);
    else if (part.type === 'message') await restoration.addMessage(part);
    else return restoration.commit().then(() => ({ rows: part.rows, messages: part.messages }));
  }
  throw new InputError('The backup has no end.');
}

/** Fills a database that no server has used from the parts that `readBackup` gives. A failure leaves it empty. */
export async function restoreBackup(
  database: Database,
  parts: AsyncIterable<BackupPart>,
  logger: Logger,
): Promise<BackupTotals> {
  const { boss } = await Queues.open(database, logger);
  try {
    return await inTransaction(database, (client) => load(parts, new Restoration(client, boss)));
  } finally {
    await boss.stop({ graceful: false });
  }
}

async function inTransaction<T>(database: Database, work: (client: PoolClient) => Promise<T>): Promise<T> {
  const client = await database.pool.connect();
  try {
    await client.query('BEGIN');
    return await work(client);
  } catch (cause) {
    await client.query('ROLLBACK').catch(() => {});
    if (!(cause instanceof pg.DatabaseError)) throw cause;
    if (BAD_DATA.test(cause.code ?? '')) throw new InputError(`The backup is damaged: ${cause.message}.`, { cause });
    throw new FormlexError('NO_DATABASE', `The database refused the backup: ${cause.message}.`, { cause });
  } finally {
    client.release();
  }
}
