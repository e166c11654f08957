import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { upkeep } from '../../src/store/embedded/upkeep.js';
import { createDatabase, type TestDatabase } from '../support/database.js';

const run = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: packagePath('.') });

let database: TestDatabase;
beforeAll(async () => void (database = await createDatabase('')));
afterAll(() => database.drop());

test('each commit is synced to the disk', async () => {
  const script = `
    import fs from 'node:fs';
    import { openPglite } from '${pathToFileURL(packagePath('dist/store/embedded/open-pglite.js'))}';
    const pglite = await openPglite(process.argv[1]);
    const sync = fs.fsyncSync;
    let synced = 0;
    fs.fsyncSync = (file) => { sync(file); synced++; };
    for (let i = 0; i < 20; i++) await pglite.query('INSERT INTO "HostTurn" VALUES ($1, now())', [String(i)]);
    console.log(synced);
    await pglite.close();`;
  const { stdout } = await run('--input-type=module', '-e', script, join(database.env.FORMLEX_DATA_DIR, 'database'));
  expect(Number(stdout)).toBeGreaterThanOrEqual(20);
});

test('it opens only once, and upkeep gives back the room of deleted rows', async () => {
  const store = await database.open();
  try {
    await expect(database.open()).rejects.toMatchObject({ code: 'DATABASE_LOCKED' });
    const { pool } = store.database;
    const size = async () => Number((await pool.query(`SELECT pg_relation_size('"HostTurn"') AS size`)).rows[0].size);
    await pool.query(`INSERT INTO "HostTurn" SELECT 'host' || n, now() FROM generate_series(1, 5000) n`);
    await pool.query(`DELETE FROM "HostTurn"; SELECT pg_stat_force_next_flush()`);
    expect(await size()).toBeGreaterThan(100_000);
    await upkeep(pool);
    expect(await size()).toBe(0);
  } finally {
    await store.close();
  }
});

test('after a fatal error it starts again, with what was committed and with its events', async () => {
  const store = await database.open();
  try {
    await store.write((tx) => tx.domain.create({ data: { name: 'committed' } }));
    const fatal = store.write(async (tx) => {
      await tx.domain.create({ data: { name: 'lost' } });
      await tx.$executeRaw`SET LOCAL exit_on_error = on`;
      await tx.$executeRaw`SELECT 1 / 0`;
    });
    await expect(fatal).rejects.toMatchObject({ code: 'NO_DATABASE' });
    const heard = new Promise((resolve) => store.events.on('batch.updated', resolve));
    await store.write((tx) => store.events.publish(tx, { name: 'batch.updated', batchId: 'again' }));
    expect(await heard).toMatchObject({ batchId: 'again' });
    expect(await store.db.domain.findMany({ select: { name: true } })).toEqual([{ name: 'committed' }]);
  } finally {
    await store.close();
  }
});

test('the migrations make what the Prisma schema says (if not, run `npm run migration`)', async () => {
  expect((await run('--import', 'tsx', 'scripts/migration.ts', '--check')).stdout).toContain('match the schema');
});
