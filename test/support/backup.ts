import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { writeBackup } from '../../src/store/backup/write-backup.js';
import type { Database } from '../../src/store/database.js';
import { createLogger } from '../../src/store/logger.js';
import { openDatabase } from '../../src/store/open-database.js';
import { parseSettings } from '../../src/store/settings.js';
import { createDatabase, type TestDatabase } from './database.js';

export async function backupOf(database: Database) {
  const stream = new PassThrough();
  return (await Promise.all([buffer(stream), writeBackup(database, stream)]))[0];
}

export function connectTo({ env }: TestDatabase) {
  return openDatabase(parseSettings(env), createLogger({ logLevel: 'error' }));
}

/** A test database comes with its tables, and a restore needs none. */
export async function dropTables({ pool }: Database) {
  await pool.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
}

export async function createEmptyDatabase() {
  const created = await createDatabase();
  const database = await connectTo(created);
  await dropTables(database).finally(() => database.close());
  return created;
}
