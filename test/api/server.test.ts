import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { launch } from 'puppeteer-core';
import { findBrowser } from '../../src/render/find-browser.js';
import { operation } from '../support/operations.js';
import { startServer, TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => void (server = await startServer()));
afterAll(() => server.close());

const nested = (levels: number) =>
  `{ form(id: "x") { ${'page { forms { '.repeat(levels)} id ${'} } '.repeat(levels)} } }`;

async function overWebSocket(query: string) {
  const subscription = await server.subscribe(query);
  return subscription.next().finally(subscription.close);
}

describe.each([
  ['HTTP', (query: string) => server.request(query)],
  ['WebSocket', overWebSocket],
])('over %s', (_transport, ask) => {
  test.each([
    ['queryDepth', nested(12)],
    ['queryCost', nested(7)],
    ['connectionSize', '{ forms(first: 5000) { totalCount } }'],
    ['10000 tokens', `{ ${'a '.repeat(20_000)} }`],
    ['not a cursor', '{ forms(after: "x") { totalCount } }'],
  ])('a refusal names its cause: %s', async (cause, query) => {
    expect((await ask(query)).errors[0].message).toContain(cause);
  });

  test('a full page of forms with all of their mappings is allowed, and so is introspection', async () => {
    const fragment = /fragment[^]*?\n}/.exec(operation('FormMappings'))![0];
    expect((await ask(`${fragment} { forms(first: 200) { edges { node { ...Mappings } } } }`)).errors).toBeUndefined();
    expect((await ask(getIntrospectionQuery())).errors).toBeUndefined();
  });
});

test('a query that passes the estimate but multiplies long lists is stopped', async () => {
  const html = `<form>${Array.from({ length: 100 }, (_, i) => `<input name=f${i}>`).join('')}</form>`;
  await server.query('mutation ($html: String) { extractPage(input: { html: $html }) { outcome } }', { html });
  const query =
    '{ forms(first: 1) { edges { node { elements { form { elements { form { elements { name } } } } } } } } }';
  expect((await server.request(query)).errors![0].message).toContain('queryRows');
});

test('a malformed request gets a clear error, which repeats none of its secrets', async () => {
  const post = (body: string) =>
    server.fetch('/graphql', { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const broken = await post('{"password": hunter2}');
  expect([broken.status, await broken.text()]).toEqual([400, expect.stringMatching(/^(?!.*hunter2).*not valid JSON/)]);
  const input = { url: 'http://example.com', cookies: [{ name: 's', value: 'hunter2' }], explor: false };
  const { errors } = await server.request(operation('ExtractPage'), { input });
  expect(errors![0].message).toMatch(/^(?!.*hunter2).*"explor" is not defined/);
  expect((await server.request('{ jobs(kind: "\\u0000") { totalCount } }')).data).toEqual({ jobs: { totalCount: 0 } });
});

test('a job that fails says why, to a subscriber and in the list of jobs', async () => {
  await server.query('mutation { extractPage(input: { html: "<p>No form", domain: "bare" }) { outcome } }');
  const { id } = (
    await server.query(
      'mutation { trainModel(input: { domain: "bare", kind: LABELS, fromScratch: true }) { job { id } } }',
    )
  ).trainModel.job;
  const updates = await server.subscribe(`subscription { jobUpdated(id: "${id}") { state error } }`);
  let last;
  for (let reply = await updates.next(); reply; reply = await updates.next()) last = reply.data.jobUpdated;
  await updates.close();
  expect(last).toEqual({ state: 'FAILED', error: expect.stringMatching(/label/) });
  const { jobs } = await server.query('{ jobs(domain: "bare", states: [FAILED]) { edges { node { id attempts } } } }');
  expect(jobs.edges).toEqual([{ node: { id, attempts: 1 } }]);
});

test('GraphiQL runs a query with nothing from any other host', async () => {
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await launch({ executablePath: await findBrowser(), args });
  try {
    const page = await browser.newPage();
    const troubles: string[] = [];
    page.on(
      'request',
      (request) => /^http/.test(request.url()) && !request.url().startsWith(server.url) && troubles.push(request.url()),
    );
    page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
    await page.goto(`${server.url}/graphql`);
    await page.waitForSelector('.graphiql-query-editor .view-line', { timeout: 0 });
    await page.click('.graphiql-execute-button');
    await page.waitForFunction(`/Leaving.from/.test(document.querySelector('.graphiql-response').innerText)`, {
      timeout: 0,
    });
    expect(troubles).toEqual([]);
  } finally {
    await browser.close();
  }
});

(process.env.TEST_DATABASE_URL ? test : test.skip)(
  "on PostgreSQL, one server's subscribers hear of another's pages",
  async () => {
    const other = await new TestServer(server.database, {}).start();
    const mapped = await other.subscribe('subscription { pageMapped { key } }');
    await server.query('mutation { extractPage(input: { html: "<input>", key: "shared" }) { outcome } }');
    expect((await mapped.next()).data.pageMapped.key).toBe('shared');
    await mapped.close();
    expect(await other.stop()).toBe(0);
  },
);

test("a fault of the server's own is logged, and the client learns nothing of it", async () => {
  await server.stop();
  const store = await server.database.open();
  await store.db.$executeRaw`ALTER TABLE "Batch" RENAME TO "Elsewhere"`.finally(() => store.close());
  await server.start();
  for (const { errors } of [
    await server.request('{ batches { totalCount } }'),
    await overWebSocket('{ batches { totalCount } }'),
  ]) {
    expect(errors).toMatchObject([{ message: "Internal error. The server's log has the cause." }]);
  }
  expect(server.log).toContain('public.Batch');
});
