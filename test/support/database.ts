import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import pg from 'pg';
import { packagePath } from '../../src/common/package-path.js';
import { createLogger } from '../../src/store/logger.js';
import { readMigrations } from '../../src/store/migrate.js';
import { parseSettings } from '../../src/store/settings.js';
import { Store } from '../../src/store/store.js';

export interface TestDatabase {
  /** The settings that name it. */
  env: { DATABASE_URL: string; FORMLEX_DATA_DIR: string };
  /** An embedded database can be open in only one place at a time. */
  open(): Promise<Store>;
  drop(): Promise<void>;
}

/** An empty database: on the PostgreSQL server of `serverUrl` if there is one, and else embedded. */
export async function createDatabase(serverUrl = process.env.TEST_DATABASE_URL ?? ''): Promise<TestDatabase> {
  const folder = mkdtempSync(join(tmpdir(), 'formlex-test-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  if (serverUrl) await administer(serverUrl, `CREATE DATABASE ${name}`);
  else cpSync(await embeddedTemplate(), folder, { recursive: true });
  const url = serverUrl && Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
  const env = { DATABASE_URL: url, FORMLEX_DATA_DIR: folder };
  return {
    env,
    open: () => openStore(env),
    drop: async () => {
      rmSync(folder, { recursive: true, force: true });
      if (serverUrl) await administer(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}

function openStore(env: Record<string, string>) {
  return Store.open(parseSettings(env), createLogger({ logLevel: 'silent' }));
}

async function administer(serverUrl: string, sql: string) {
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Making an embedded database takes seconds, and copying one doesn't. */
async function embeddedTemplate() {
  const migrations = createHash('sha256').update(JSON.stringify(readMigrations())).digest('hex');
  const template = packagePath(`.cache/database-${migrations.slice(0, 12)}`);
  if (existsSync(template)) return template;
  mkdirSync(dirname(template), { recursive: true });
  const draft = mkdtempSync(`${template}-`);
  await (await openStore({ FORMLEX_DATA_DIR: draft })).close();
  try {
    renameSync(draft, template);
  } catch (error) {
    rmSync(draft, { recursive: true });
    if (!existsSync(template)) throw error; // Otherwise another test file got there first.
  }
  return template;
}
