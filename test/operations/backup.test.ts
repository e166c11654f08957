import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { writeBackup } from '../../src/store/backup/write-backup.js';
import type { Database } from '../../src/store/database.js';
import { connectTo, createEmptyDatabase } from '../support/backup.js';
import { formlex } from '../support/cli.js';
import { createDatabase, type TestDatabase } from '../support/database.js';
import { serveOnLoopback } from '../support/http.js';
import { scratchFolder } from '../support/scratch.js';
import { eventually, TestServer } from '../support/server.js';

const FORMS = '{ forms { edges { node { id elements { id mapping { label source modelVersion { id } } } } } } }';
const LABEL = 'Tab\t"quote" \\N \\x00 é 名 😀';

const file = join(scratchFolder(), 'a.backup');
let receiver: Awaited<ReturnType<typeof serveOnLoopback>>;
let accepting = false;
let source: TestServer;
let target: TestDatabase;
let forms: unknown;
const settings = () => ({ FORMLEX_ALLOW_HOSTS: new URL(receiver.url).host });

/** The source is always embedded, so that with TEST_DATABASE_URL this is a move to PostgreSQL. */
beforeAll(async () => {
  receiver = await serveOnLoopback((_request, response) => response.writeHead(accepting ? 204 : 503).end());
  source = await new TestServer(await createDatabase(''), settings()).start();
  target = await createEmptyDatabase();
  await source.query(`mutation { createWebhook(input: { url: "${receiver.url}" }) { secret } }`);
  const extract =
    'mutation { extractPage(input: { html: "Name <input> Town <input>" }) { page { forms { elements { id } } } } }';
  const [{ id }] = (await source.query(extract)).extractPage.page.forms[0].elements;
  const correct =
    'mutation ($id: ID!, $label: String) { annotateElement(input: { elementId: $id, label: $label }) { element { id } } }';
  await source.query(correct, { id, label: LABEL });
  forms = await source.query(FORMS);
  expect((await formlex(['backup', file, '--server', source.url])).status).toBe(0);
  await source.stop();
});
afterAll(() => Promise.all([source.close(), target.drop(), receiver.close()]));

/** Deliveries are left out: they were still being tried when the backup was made. */
async function contentOf(database: TestDatabase) {
  const connection = await connectTo(database);
  const tables = await tablesOf(connection);
  const content = new Map<string, unknown[]>();
  for (const table of tables.filter((name) => name !== 'WebhookDelivery')) {
    content.set(table, (await connection.pool.query(`SELECT md5(t::text) FROM "${table}" t ORDER BY 1`)).rows);
  }
  const constraints =
    "SELECT conname FROM pg_constraint WHERE contype = 'f' AND connamespace = 'public'::regnamespace ORDER BY 1";
  content.set('foreign keys', (await connection.pool.query(constraints)).rows);
  await connection.close();
  return content;
}

async function tablesOf({ pool }: Database): Promise<string[]> {
  const { rows } = await pool.query(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'",
  );
  return rows.map(({ tablename }) => tablename).sort();
}

test('only its owner can read a backup', () => {
  expect(statSync(file).mode & 0o077).toBe(0);
});

test.each([
  ['a newer format', (text: string) => text.replace('"format":1', '"format":2'), 'Upgrade formlex'],
  ['an unknown migration', (text: string) => text.replace('"checksum":"', '"checksum":"0'), 'Upgrade formlex'],
  ['a missing row', (text: string) => text.replace(/^\[.*\n/m, ''), 'not a whole backup'],
])('a backup with %s is refused', async (_name, change, message) => {
  const folder = scratchFolder({ changed: gzipSync(change(gunzipSync(readFileSync(file)).toString())) });
  const { status, stderr } = await formlex(['restore', join(folder, 'changed')], { env: target.env });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test('a restore gives back every row of every table, and the queued work is then done', async () => {
  expect(await formlex(['restore', file], { env: target.env })).toMatchObject({ status: 0 });
  expect(await contentOf(target)).toEqual(await contentOf(source.database));
  accepting = true;
  const restored = await new TestServer(target, settings()).start();
  try {
    expect(await restored.query(FORMS)).toEqual(forms);
    const delivered = '{ webhooks { edges { node { deliveries(state: SUCCEEDED) { totalCount } } } } }';
    await eventually(async () => (await restored.query(delivered)).webhooks.edges[0].node.deliveries.totalCount > 0);
  } finally {
    await restored.stop();
  }
});

test('a database that holds data is left alone', async () => {
  const { status, stderr } = await formlex(['restore', file], { env: target.env });
  expect([status, stderr]).toEqual([1, expect.stringContaining('already holds')]);
});

test('a backup holds every table as of one moment, while writes go on', async () => {
  const database = await connectTo(target);
  const chunks: Buffer[] = [];
  const writeMeanwhile = new Writable({
    write(chunk, _encoding, done) {
      if (chunks.push(chunk) > 1) return done();
      database.pool.query(`UPDATE "Webhook" SET domain = 'changed meanwhile'`).then(() => done(), done);
    },
  });
  await writeBackup(database, writeMeanwhile);
  const tables = await tablesOf(database).finally(() => database.close());
  const text = gunzipSync(Buffer.concat(chunks)).toString();
  expect([...text.matchAll(/^{"type":"table","name":"(\w+)"/gm)].map(([, name]) => name).sort()).toEqual(tables);
  expect(text.includes('changed meanwhile')).toBe(false);
});

test('a download that is cut short leaves the earlier backup in place', async () => {
  const whole = readFileSync(file);
  const broken = await serveOnLoopback((_request, response) => response.end(whole.subarray(0, -100)));
  const { status } = await formlex(['backup', file, '--server', broken.url]).finally(broken.close);
  expect([status, readFileSync(file).equals(whole), existsSync(`${file}.unchecked`)]).toEqual([1, true, false]);
});
