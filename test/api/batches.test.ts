import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { serveOnLoopback } from '../support/http.js';
import { operation } from '../support/operations.js';
import { eventually, startServer, type TestServer } from '../support/server.js';

const html = (name: string | number) => `<form><label>Field ${name} <input name=q></label></form>`;
const many = (count: number, domain: string) => Array.from({ length: count }, (_, i) => ({ html: html(i), domain }));

let server: TestServer;
let site: Awaited<ReturnType<typeof serveOnLoopback>>;
let mended = false;
const visits = (path: string) => site.requests.filter((request) => request === `GET ${path}`).length;

beforeAll(async () => {
  site = await serveOnLoopback(({ url }, response) => {
    if (url === '/robots.txt') return response.end('User-agent: *\nDisallow: /private');
    if (url === '/busy' && visits(url) === 1) return response.writeHead(429, { 'retry-after': '1' }).end('Slow down');
    if (url === '/closed') return response.writeHead(503, { 'retry-after': '600' }).end('Later');
    response
      .writeHead(url!.startsWith('/broken') && !mended ? 404 : 200, { 'content-type': 'text/html' })
      .end(html(url!));
  });
  server = await startServer({ FORMLEX_ALLOW_HOSTS: new URL(site.url).host, FORMLEX_HOST_RATE: '50' });
});
afterAll(() => Promise.all([server.close(), site.close()]));

const enqueue = async (pages: object[]) => (await server.query(operation('Enqueue'), { pages })).enqueuePages.batch.id;
const BATCH = `query ($id: ID!) { batch(id: $id) { state succeeded failed cancelled pending finishedAt
  pages { edges { node { state url errorCode attempts retryable page { id } } } } } }`;
const read = async (id: string) => {
  const { batch } = await server.query(BATCH, { id });
  return { ...batch, pages: batch.pages.edges.map(({ node }: any) => node) };
};
const until = (id: string, test: (batch: any) => unknown) =>
  eventually(() => read(id).then((batch) => test(batch) && batch));
const finished = (id: string) => until(id, (batch) => batch.finishedAt);
const change = async (mutation: string, id: string) =>
  (await server.query(`mutation { it: ${mutation}(input: { batchId: "${id}" }) { userErrors { code } } }`)).it
    .userErrors;
const pageCount = async (domain: string) =>
  (await server.query(`{ pages(domain: "${domain}") { totalCount } }`)).pages.totalCount;

test('each page has its own outcome, and failures can be retried unless they came with credentials', async () => {
  const id = await enqueue([
    { html: html('a') },
    { html: html('a') },
    { url: `${site.url}/fine` },
    { url: 'not a URL' },
    { url: `${site.url}/private/x` },
    { url: `${site.url}/broken` },
    { url: `${site.url}/broken-too`, cookies: [{ name: 'session', value: 'x' }] },
  ]);
  const batch = await finished(id);
  expect(batch).toMatchObject({ state: 'SUCCEEDED', succeeded: 3, failed: 4, pending: 0 });
  expect(batch.pages.slice(3).map(({ errorCode, retryable }: any) => [errorCode, retryable])).toEqual([
    ['INVALID_INPUT', false],
    ['ROBOTS_DISALLOWED', true],
    ['HTTP_ERROR', true],
    ['HTTP_ERROR', false],
  ]);
  expect(batch.pages[1].page.id).toBe(batch.pages[0].page.id);
  expect(visits('/private/x')).toBe(0);

  mended = true;
  expect(await change('retryBatch', id)).toEqual([]);
  expect(await finished(id)).toMatchObject({ succeeded: 4, failed: 3 });
});

test('a page that is told to slow down is tried again, and a subscriber follows the batch to its end', async () => {
  const id = await enqueue([{ url: `${site.url}/busy` }]);
  const updates = await server.subscribe(`subscription { batchUpdated(id: "${id}") { state } }`);
  const states = [];
  for (let reply = await updates.next(); reply; reply = await updates.next())
    states.push(reply.data.batchUpdated.state);
  await updates.close();
  expect(states.at(-1)).toBe('SUCCEEDED');
  expect((await read(id)).pages).toMatchObject([{ attempts: 2, errorCode: null }]);
});

test('a large batch lets a small one and a single request by, and can be cancelled', async () => {
  const large = await enqueue(many(3000, 'large'));
  expect(await change('retryBatch', large)).toEqual([{ code: 'NOT_FINISHED' }]);
  await finished(await enqueue(many(3, 'small')));
  expect(
    (await server.query(operation('ExtractPage'), { input: { html: html('one') } })).extractPage.userErrors,
  ).toEqual([]);
  expect(await change('cancelBatch', large)).toEqual([]);
  const { state, succeeded, cancelled } = await read(large);
  expect([state, succeeded + cancelled, cancelled > 2000]).toEqual(['CANCELLED', 3000, true]);
  expect(await pageCount('large')).toBe(succeeded);
  expect(await change('cancelBatch', large)).toEqual([{ code: 'ALREADY_FINISHED' }]);
});

test('a batch goes on after SIGTERM, with no page lost or stored twice', async () => {
  const id = await enqueue(many(120, 'resumed'));
  await until(id, (batch) => batch.succeeded > 0);
  expect(await server.stop()).toBe(0);
  await server.start();
  expect(await finished(id)).toMatchObject({ succeeded: 120, failed: 0 });
  expect(await pageCount('resumed')).toBe(120);
});

test('a batch past the limit, or with no page, is refused', async () => {
  const codes = async (pages: object[]) =>
    (await server.query(operation('Enqueue'), { pages })).enqueuePages.userErrors[0];
  expect((await codes(Array(10_001).fill({ html: '' }))).message).toContain('batchPages');
  expect((await codes([])).code).toBe('INVALID_INPUT');
});

test('Retry-After holds back the whole host, and the database keeps no secret of a page that is done', async () => {
  await until(await enqueue([{ url: `${site.url}/closed` }]), (batch) => batch.pages[0].attempts === 1);
  const secret = `${html('s')}<input type=password value=hunter2>`;
  const id = await enqueue([{ url: `${site.url}/held` }, { html: secret, alias: 'missing', key: 'kept' }]);
  await until(id, (batch) => batch.failed === 1);
  await server.stop();
  expect(visits('/held')).toBe(0);

  const store = await server.database.open();
  const rows = await store.db.batchPage.findMany({ where: { state: { not: 'QUEUED' } } }).finally(() => store.close());
  expect(rows.filter(({ secrets, state, request }) => secrets || (state !== 'FAILED' && request))).toEqual([]);
  const kept = gunzipSync(rows.find(({ key }) => key === 'kept')!.request!).toString();
  expect([kept.includes('type=password'), kept.includes('hunter2')]).toEqual([true, false]);
});
