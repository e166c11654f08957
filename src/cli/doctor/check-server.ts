import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { checkExposure } from '../../api/access/check-exposure.js';
import { listen } from '../../api/server/listen.js';
import { FormlexError } from '../../common/errors.js';
import { fileError } from '../../common/files.js';
import type { Database } from '../../store/database.js';
import { createLogger } from '../../store/logger.js';
import { pendingMigrations } from '../../store/migrate.js';
import { openDatabase } from '../../store/open-database.js';
import type { Settings } from '../../store/settings.js';
import type { Finding } from './finding.js';

const LOW_DISK_BYTES = 2 ** 30;
const SHORT_KEY = 20;

/** `validKeys` is undefined where the database can't be asked. */
type DatabaseFinding = Finding & { validKeys?: number };

async function inspect({ pool }: Database, place: string): Promise<DatabaseFinding> {
  const { rows } = await pool.query<{ version: string; used: boolean }>(
    `SELECT split_part(current_setting('server_version'), ' ', 1) AS version, to_regclass('"ApiKey"') IS NOT NULL AS used`,
  );
  const found = `PostgreSQL ${rows[0]!.version}, ${place}`;
  if (!rows[0]!.used)
    return { status: 'ok', text: `${found}. It is empty; the first start makes the tables.`, validKeys: 0 };
  const { length: pending } = await pendingMigrations(pool);
  const keys = await pool.query('SELECT FROM "ApiKey" WHERE "revokedAt" IS NULL');
  const tables = pending > 0 ? `The next start applies ${pending} migrations` : 'Its tables are up to date';
  return { status: 'ok', text: `${found}. ${tables}.`, validKeys: keys.rows.length };
}

export async function checkDatabase(settings: Settings): Promise<DatabaseFinding> {
  const { databaseUrl, dataDir } = settings;
  if (!databaseUrl && !existsSync(join(dataDir, 'database'))) {
    return { status: 'ok', text: `Embedded. The first start makes it in ${dataDir}.`, validKeys: 0 };
  }
  try {
    const database = await openDatabase(settings, createLogger(settings));
    return await inspect(database, databaseUrl ? `at ${databaseUrl}` : `embedded in ${dataDir}`).finally(() =>
      database.close(),
    );
  } catch (error) {
    if (!(error instanceof FormlexError && error.code === 'DATABASE_LOCKED')) throw error;
    return { status: 'ok', text: `Embedded in ${dataDir}, and in use by a running server.` };
  }
}

export async function checkDisk({ dataDir }: Settings): Promise<Finding> {
  let folder = dataDir;
  while (!existsSync(folder)) folder = dirname(folder);
  await access(folder, constants.W_OK).catch((cause: unknown) => Promise.reject(fileError('write', folder, cause)));
  const { bavail, bsize } = await statfs(folder);
  const text = `${((bavail * bsize) / 2 ** 30).toFixed(1)} GiB are free in ${folder}.`;
  return { status: bavail * bsize < LOW_DISK_BYTES ? 'warn' : 'ok', text };
}

export async function checkAccess({ host, adminKey }: Settings, validKeys: number | undefined): Promise<Finding> {
  if (adminKey && adminKey.length < SHORT_KEY) {
    return {
      status: 'warn',
      text: 'FORMLEX_ADMIN_KEY is short enough to guess. Make one with `openssl rand -hex 32`.',
    };
  }
  if (adminKey || validKeys) return { status: 'ok', text: 'Requests need an API key.' };
  if (validKeys === undefined)
    return { status: 'ok', text: 'FORMLEX_ADMIN_KEY is unset. Stored keys were not checked.' };
  await checkExposure(host, false);
  return { status: 'ok', text: `There is no valid API key, so the server listens only on loopback (${host}).` };
}

/** A port in use is only a warning: the server may well be running. */
export async function checkPort(settings: Settings): Promise<Finding> {
  const server = createServer();
  try {
    return { status: 'ok', text: `${await listen(server, settings)} is free.` };
  } catch (error) {
    const { cause, message } = error as FormlexError;
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    return { status: 'warn', text: `${message} That is as it should be if formlex is running.` };
  } finally {
    server.close();
  }
}
