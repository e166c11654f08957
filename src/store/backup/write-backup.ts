import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import pg from 'pg';
import type { Database } from '../database.js';
import { readMigrations } from '../migrate.js';
import { describeTables, type Column } from './describe-tables.js';
import { BACKUP_FORMAT, type BackupEntry, type BackupHeader, type BackupRow } from './format.js';
import { FrozenView, type FrozenRow } from './frozen-view.js';

/** pg-boss's tables change with its version, so its messages are saved in terms of its API. Running ones run again. */
const UNFINISHED_MESSAGES = `
  SELECT json_build_object('type', 'message', 'queue', name, 'message', (
    SELECT json_object_agg(key, value) FROM json_each(json_build_object(
      'id', id, 'data', data, 'priority', priority, 'startAfter', start_after, 'singletonKey', singleton_key,
      'group', CASE WHEN group_id IS NOT NULL THEN json_build_object('id', group_id) END
    )) WHERE json_typeof(value) <> 'null'
  ))::text
  FROM pgboss.job WHERE state < 'completed' AND NOT starts_with(name, '__pgboss') ORDER BY created_on`;

function selectionOf(table: string, columns: Column[]): string {
  const values = columns.map(({ name, type }) => pg.escapeIdentifier(name) + (type === 'bytea' ? '' : '::text'));
  return `SELECT ${values.join()} FROM ${pg.escapeIdentifier(table)}`;
}

function lineOf(content: BackupHeader | BackupEntry | BackupRow): string {
  return `${JSON.stringify(content)}\n`;
}

function rowLineOf(row: FrozenRow): string {
  return lineOf(row.map((value) => (Buffer.isBuffer(value) ? value.toString('base64') : value)));
}

async function* linesOf(header: BackupHeader, tables: Map<string, Column[]>, view: FrozenView): AsyncGenerator<string> {
  const totals = { rows: 0, messages: 0 };
  yield lineOf(header);
  for (const [name, columns] of tables) {
    yield lineOf({ type: 'table', name, columns: columns.map((column) => column.name) });
    for await (const rows of view.read(selectionOf(name, columns))) {
      totals.rows += rows.length;
      yield rows.map(rowLineOf).join('');
    }
  }
  for await (const messages of view.read(UNFINISHED_MESSAGES)) {
    totals.messages += messages.length;
    yield messages.map(([json]) => `${json}\n`).join('');
  }
  yield lineOf({ type: 'end', ...totals });
}

/** Streams every table and all unfinished work as they stood at one moment, while the database stays in use. */
export async function writeBackup(database: Database, destination: Writable): Promise<void> {
  const migrations = readMigrations();
  const header: BackupHeader = {
    formlex: 'backup',
    format: BACKUP_FORMAT,
    createdAt: new Date().toISOString(),
    migrations: migrations.map(({ name, checksum }) => ({ name, checksum })),
  };
  const tables = await describeTables(database.pool, migrations);
  const selections = [...tables].map(([name, columns]) => selectionOf(name, columns));
  const view = await FrozenView.open(database, [...selections, UNFINISHED_MESSAGES]);
  try {
    const lines = Readable.from(linesOf(header, tables, view), { highWaterMark: 1 });
    // Most of the bytes are snapshots and pictures, which are compressed already.
    await pipeline(lines, createGzip({ level: constants.Z_BEST_SPEED }), destination);
  } finally {
    await view.close();
  }
}
