import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { serveOnLoopback } from '../support/http.js';
import { eventually, startServer, type TestServer } from '../support/server.js';

const received: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
/** The statuses that a path answers with before it answers 204. */
const statuses = new Map<string, number[]>();

let receiver: Awaited<ReturnType<typeof serveOnLoopback>>;
let server: TestServer;
beforeAll(async () => {
  receiver = await serveOnLoopback(async (request, response) => {
    received.push({ path: request.url!, headers: request.headers, body: await text(request) });
    response.writeHead(statuses.get(request.url!)?.shift() ?? 204, { location: '/elsewhere' }).end();
  });
  server = await startServer({ FORMLEX_ALLOW_HOSTS: new URL(receiver.url).host });
});
afterAll(() => Promise.all([server.close(), receiver.close()]));

const sentTo = (path: string) => received.filter((each) => each.path === path);

async function create(url: string, more = {}) {
  const mutation = `mutation ($input: CreateWebhookInput!) {
    createWebhook(input: $input) { secret webhook { id url } userErrors { code } }
  }`;
  return (await server.query(mutation, { input: { url, ...more } })).createWebhook;
}

async function ping(id: string): Promise<string> {
  const mutation = 'mutation ($id: ID!) { pingWebhook(input: { webhookId: $id }) { delivery { id } } }';
  return (await server.query(mutation, { id })).pingWebhook.delivery.id;
}

function deliveryOnce(id: string, condition: (delivery: any) => boolean) {
  const query = 'query ($id: ID!) { node(id: $id) { ... on WebhookDelivery { state attempts responseStatus error } } }';
  return eventually(async () => {
    const { node } = await server.query(query, { id });
    return condition(node) && node;
  });
}

const finished = (id: string) => deliveryOnce(id, ({ state }) => state !== 'QUEUED');

test('an event reaches the webhooks that ask for it, signed as Standard Webhooks has it', async () => {
  const { secret } = await create(`${receiver.url}/pages`, { events: ['PAGE_MAPPED'], domain: 'shop' });
  const others = [
    await create(`${receiver.url}/other`, { domain: 'bank' }),
    await create(`${receiver.url}/other`, { events: ['ALIAS_MOVED'] }),
  ];
  const extract = 'mutation { extractPage(input: { html: "Name <input>", domain: "shop" }) { page { id } } }';
  const { page } = (await server.query(extract)).extractPage;
  const { body, headers } = await eventually(() => sentTo('/pages')[0]);
  expect(new Webhook(secret).verify(body, headers as Record<string, string>)).toMatchObject({
    type: 'page.mapped',
    data: { pageId: page.id, domain: 'shop' },
  });
  for (const { webhook } of others) {
    const query = 'query ($id: ID!) { node(id: $id) { ... on Webhook { deliveries { totalCount } } } }';
    expect((await server.query(query, { id: webhook.id })).node.deliveries.totalCount).toBe(0);
  }
});

test('a delivery that is not accepted is tried again under the same id, even after a crash', async () => {
  statuses.set('/flaky', [307]);
  const id = await ping((await create(`${receiver.url}/flaky`)).webhook.id);
  expect(await deliveryOnce(id, ({ attempts }) => attempts > 0)).toMatchObject({
    state: 'QUEUED',
    error: 'The receiver answered 307.',
  });
  await server.restart('SIGKILL');
  expect(await finished(id)).toEqual({ state: 'SUCCEEDED', attempts: 2, responseStatus: 204, error: null });
  const [first, second] = sentTo('/flaky').map(({ headers, body }) => [headers['webhook-id'], body]);
  expect(second).toEqual(first);
  expect(sentTo('/elsewhere')).toEqual([]);
});

test('410 ends a delivery, which can be sent again', async () => {
  statuses.set('/gone', [410]);
  const id = await ping((await create(`${receiver.url}/gone`)).webhook.id);
  expect(await finished(id)).toMatchObject({ state: 'FAILED', responseStatus: 410 });
  await server.query('mutation ($id: ID!) { retryWebhookDelivery(input: { deliveryId: $id }) { delivery { id } } }', {
    id,
  });
  expect((await finished(id)).state).toBe('SUCCEEDED');
});

test("a URL's credentials are sent to the receiver and shown to no one", async () => {
  const { webhook } = await create(`${receiver.url.replace('//', '//me:hunter2@')}/private`);
  await finished(await ping(webhook.id));
  expect(sentTo('/private')[0]!.headers.authorization).toBe(`Basic ${btoa('me:hunter2')}`);
  expect(webhook.url).toBe(`${receiver.url}/private`);
  expect(server.log).not.toContain('hunter2');
});

test('a URL that the address rules forbid is refused', async () => {
  expect((await create(server.url)).userErrors).toEqual([{ code: 'ADDRESS_BLOCKED' }]);
  expect((await create('ftp://127.0.0.1/')).userErrors).toEqual([{ code: 'INVALID_INPUT' }]);
});

test('a deleted webhook takes its deliveries with it', async () => {
  const { id } = (await create(`${receiver.url}/deleted`)).webhook;
  const delivery = await ping(id);
  await server.query('mutation ($id: ID!) { deleteWebhook(input: { webhookId: $id }) { deletedId } }', { id });
  expect(await server.query('query ($id: ID!) { node(id: $id) { id } }', { id: delivery })).toEqual({ node: null });
});
