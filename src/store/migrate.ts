import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Pool, PoolClient } from 'pg';
import { FormlexError } from '../common/errors.js';
import { packagePath } from '../common/package-path.js';

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

/** Prisma's own lock and table, so that `prisma migrate` waits for us and agrees with us. */
const PRISMA_LOCK = 72707369;
const HISTORY_TABLE = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** This release's migrations, oldest first. */
export function readMigrations(): Migration[] {
  const root = packagePath('prisma/migrations');
  const folders = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const names = folders.map((folder) => folder.name).sort();
  return names.map((name) => {
    const sql = readFileSync(join(root, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n');
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
  });
}

/** Applies the migrations that the database lacks: all of them or none, and once however many processes start. */
export async function migrate(pool: Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await applyMigrations(client, await beginMigrating(client));
    await client.query('COMMIT');
    client.release();
  } catch (error) {
    client.release(true); // Dropping the connection rolls back.
    throw error;
  }
}

/** Takes the lock until the client's transaction ends, and gives the migrations that the database lacks. */
export async function beginMigrating(client: PoolClient): Promise<Migration[]> {
  await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK}); ${HISTORY_TABLE}`);
  return pendingMigrations(client);
}

export async function applyMigrations(client: PoolClient, migrations: Migration[]): Promise<void> {
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

export async function pendingMigrations(client: Pool | PoolClient): Promise<Migration[]> {
  const pending = new Map(readMigrations().map((migration) => [migration.name, migration]));
  const applied = await client.query<{ name: string; checksum: string }>(
    'SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE rolled_back_at IS NULL',
  );
  for (const { name, checksum } of applied.rows) {
    if (pending.get(name)?.checksum !== checksum) {
      const found = `The database has the migration ${name}, which this release of formlex lacks or has in another form`;
      throw new FormlexError('NEWER_FORMAT', `${found}. Upgrade formlex, or use another database.`);
    }
    pending.delete(name);
  }
  return [...pending.values()];
}
