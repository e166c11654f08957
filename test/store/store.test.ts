import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { lockFolder } from '../../src/store/embedded/lock-folder.js';
import type { StoreEvent } from '../../src/store/events.js';
import { newId } from '../../src/store/new-id.js';
import { storableText } from '../../src/store/storable.js';
import type { Store } from '../../src/store/store.js';
import { insertRows } from '../../src/store/write-rows.js';
import { createDatabase, type TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/scratch.js';
import { eventually } from '../support/server.js';

let database: TestDatabase;
let store: Store;
beforeAll(async () => {
  database = await createDatabase();
  store = await database.open();
});
afterAll(async () => {
  await store.close();
  await database.drop();
});

test('rows, events and queued messages exist if and only if their transaction commits', async () => {
  const heard: StoreEvent[] = [];
  store.events.on('job.updated', (event) => heard.push(event));
  const attempt = (name: string) =>
    store.write(async (tx) => {
      await tx.domain.create({ data: { name } });
      await store.events.publish(tx, { name: 'job.updated', jobId: name });
      await store.queues.send(tx, 'jobs', [{ data: { jobId: name } }]);
      if (name === 'undone') throw new Error('Second thoughts');
    });
  await expect(attempt('undone')).rejects.toThrow('Second thoughts');
  await attempt('done');
  await eventually(() => heard.length);
  expect(heard).toEqual([{ name: 'job.updated', jobId: 'done' }]);
  expect(await store.db.domain.findMany({ select: { name: true } })).toEqual([{ name: 'done' }]);
  expect(await store.queues.boss.fetch('jobs', { batchSize: 5 })).toMatchObject([{ data: { jobId: 'done' } }]);
});

test('hundreds of writes, reads and failing queries at once each get their own answer', async () => {
  const work = Array.from({ length: 300 }, async (_, i) => {
    const divide = (db: any) =>
      db.$queryRaw`SELECT ${i}::int / ${i % 3}::int AS quotient`.then((rows: any) => rows[0].quotient);
    const twice = (tx: any) => Promise.all([divide(tx), divide(tx)]).then(([first]) => first);
    return (i % 2 ? store.write(twice) : divide(store.db)).catch(() => 'refused');
  });
  expect(await Promise.all(work)).toEqual(work.map((_, i) => (i % 3 ? Math.floor(i / (i % 3)) : 'refused')));
});

test('any text survives a bulk write, but for the characters that PostgreSQL refuses', async () => {
  const pieces = fc.constantFrom('\0', '\ud800', '\udc00', '\\', 'u0000', '"', "'", '😀', '$1', '\n');
  const texts = fc.sample(fc.string({ unit: pieces }), { seed: 1, numRuns: 300 });
  const rows = texts.map((text) => ({ id: newId(), kind: text, input: { text } }));
  await store.write((tx) => insertRows(tx, 'Job', rows));
  const stored = await store.db.job.findMany({ orderBy: { id: 'asc' }, select: { kind: true, input: true } });
  expect(stored).toEqual(texts.map(storableText).map((text) => ({ kind: text, input: { text } })));
});

test('a folder has one holder at a time, however long its path, and however many ask at once', async () => {
  const folder = join(scratchFolder(), 'long'.repeat(40));
  mkdirSync(folder);
  const unlock = await lockFolder(folder);
  await expect(lockFolder(folder)).rejects.toThrow('Another formlex process is using');
  await unlock();
  await (
    await lockFolder(folder)
  )();
  const claims = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
  const held = claims.filter((claim) => claim.status === 'fulfilled');
  expect([held.length <= 1, existsSync(folder)]).toEqual([true, true]);
  await held[0]?.value();
});

test('a full disk is named as such, whichever way the write was made', async () => {
  await store.database.pool.query(`
    CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
      AS $$ BEGIN RAISE disk_full USING MESSAGE = 'could not extend file'; END $$;
    CREATE TRIGGER refuse BEFORE INSERT ON "HostTurn" EXECUTE FUNCTION refuse()`);
  const data = { host: 'a', nextAt: new Date() };
  await expect(store.write((tx) => tx.hostTurn.create({ data }))).rejects.toMatchObject({ code: 'DISK_FULL' });
  await expect(store.write((tx) => insertRows(tx, 'HostTurn', [data]))).rejects.toMatchObject({ code: 'DISK_FULL' });
});

test('a database from a newer release is refused', async () => {
  await store.db.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('1', 'x', '29990101000000_future')`;
  await store.close();
  store.close = async () => {};
  await expect(database.open()).rejects.toThrow(/29990101000000_future.*Upgrade formlex/);
});
