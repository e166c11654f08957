import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { auditServer } from 'graphql-http';
import WebSocket from 'ws';
import { checkExposure } from '../../src/api/access/check-exposure.js';
import { formlex } from '../support/cli.js';
import { startServer, type TestServer } from '../support/server.js';

const FRIEND = 'https://dashboard.example.com';
const VIEWER = '{ viewer { name role authenticated } }';
const CREATE = `mutation ($name: String!, $role: Role!) {
  createApiKey(input: { name: $name, role: $role }) { secret apiKey { id } userErrors { message } }
}`;
const CANCEL = 'mutation { cancelJob(input: { jobId: "none" }) { userErrors { code } } }';

let server: TestServer;
beforeAll(async () => void (server = await startServer({ FORMLEX_ALLOW_ORIGINS: FRIEND, FORMLEX_LOG_LEVEL: 'debug' })));
afterAll(() => server.close());

function as(key: string | undefined) {
  server.headers = key === undefined ? {} : { authorization: `Bearer ${key}` };
  return server;
}

/** `fetch` doesn't let a caller set Host. */
async function replyTo(path: string, headers: Record<string, string>) {
  const [reply] = (await once(get(server.url + path, { headers }), 'response')) as [IncomingMessage];
  return reply.resume();
}

function openSocket(options: WebSocket.ClientOptions = {}) {
  return new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', options);
}

async function connect(key?: string) {
  const socket = openSocket();
  const closed = once(socket, 'close').then(([code]) => code);
  const next = () => once(socket, 'message').then(([data]) => JSON.parse(String(data)));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: key ? { authorization: `Bearer ${key}` } : {} }));
  await Promise.race([next(), closed]);
  const ask = (query: string) => (
    socket.send(JSON.stringify({ id: '1', type: 'subscribe', payload: { query } })),
    next()
  );
  return { closed, ask };
}

describe('a server without keys', () => {
  test('takes everyone for an admin', async () => {
    expect((await server.query(VIEWER)).viewer).toEqual({ name: 'local', role: 'ADMIN', authenticated: false });
  });

  test('passes the audit of graphql-http with no error', async () => {
    const results = await auditServer({ url: `${server.url}/graphql` });
    expect(results.length).toBeGreaterThan(50);
    expect(results.filter(({ status }) => status === 'error').map(({ name }) => name)).toEqual([]);
  });

  test.each([
    [{ host: 'localhost:1' }, 200],
    [{ host: '[::1]' }, 200],
    [{ host: 'rebound.example.com' }, 403],
    [{ host: '127.0.0.1.example.com' }, 403],
    [{ origin: 'https://stranger.example.com' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
    [{ origin: FRIEND }, 200],
    [{ 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' }, 403],
  ])('answers %j with %i', async (headers, status) => {
    expect((await replyTo('/metrics', headers)).statusCode).toBe(status);
  });

  test("refuses a stranger's WebSocket", async () => {
    const [error] = await once(openSocket({ origin: 'https://stranger.example.com' }), 'error');
    expect(error.message).toContain('403');
  });

  test('refuses to listen beyond loopback', async () => {
    for (const host of ['0.0.0.0', '::', '192.0.2.1'])
      await expect(checkExposure(host, false)).rejects.toThrow('FORMLEX_ADMIN_KEY');
    for (const host of ['127.0.0.2', '::1', 'localhost']) await checkExposure(host, false);
    await checkExposure('0.0.0.0', true);
  });

  test('refuses a first key that would lock its admin out', async () => {
    const { createApiKey } = await server.query(CREATE, { name: 'a', role: 'READER' });
    expect(createApiKey.userErrors[0].message).toContain('admin key first');
  });
});

describe('a server with keys', () => {
  const keys = { admin: '', editor: '', reader: '' };
  const keysCommand = (...args: string[]) =>
    formlex(['keys', ...args], { env: { FORMLEX_URL: server.url, FORMLEX_KEY: keys.admin } });
  let earlySocket: Awaited<ReturnType<typeof connect>>;
  let readerId: string;

  beforeAll(async () => {
    earlySocket = await connect();
    keys.admin = (await keysCommand('create', 'root', '--role', 'admin')).stdout.trim();
    keys.editor = (await as(keys.admin).query(CREATE, { name: 'ed', role: 'EDITOR' })).createApiKey.secret;
    const { secret, apiKey } = (await server.query(CREATE, { name: 'rita', role: 'READER' })).createApiKey;
    [keys.reader, readerId] = [secret, apiKey.id];
  });

  test.each(['/graphql?query={__typename}', '/metrics', '/METRICS/', '/backup', '/files/a'])(
    'keeps %s from those without one',
    async (path) => {
      for (const key of [undefined, 'wrong', keys.admin.slice(0, -1)]) {
        const reply = await as(key).fetch(path, { headers: { accept: 'text/html' } });
        expect([reply.status, (await reply.json()).errors[0].extensions.code]).toEqual([401, 'UNAUTHENTICATED']);
      }
    },
  );

  test("answers probes and an allowed origin's preflight without one", async () => {
    for (const path of ['/healthz', '/readyz']) expect((await as(undefined).fetch(path)).status).toBe(200);
    const headers = {
      origin: FRIEND,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    const reply = await server.fetch('/graphql', { method: 'OPTIONS', headers });
    expect([reply.status, reply.headers.get('access-control-allow-origin')]).toEqual([204, FRIEND]);
  });

  test('closes WebSockets that have none, old ones too', async () => {
    expect([await earlySocket.closed, await (await connect()).closed, await (await connect('wrong')).closed]).toEqual([
      4403, 4403, 4403,
    ]);
  });

  test('holds each role to its operations', async () => {
    const refusals = async (key: string) => {
      const queries = [VIEWER, CANCEL, '{ apiKeys { totalCount } }', `{ node(id: "${readerId}") { id } }`];
      const codes = [];
      for (const query of queries) codes.push((await as(key).request(query)).errors?.[0].extensions.code);
      return [...codes, (await as(key).fetch('/backup')).status];
    };
    expect(await refusals(keys.reader)).toEqual([undefined, 'FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN', 403]);
    expect(await refusals(keys.editor)).toEqual([undefined, undefined, 'FORBIDDEN', 'FORBIDDEN', 403]);
    expect(await refusals(keys.admin)).toEqual([undefined, undefined, undefined, undefined, 200]);
  });

  test('gives a reader the metrics', async () => {
    const metrics = await (await as(keys.reader).fetch('/metrics')).text();
    expect(metrics).toMatch(/^formlex_database_up 1$/m);
    expect(metrics).toMatch(/^formlex_queued_tasks{queue="pages",state="waiting"} 0$/m);
    expect(metrics).toMatch(/^formlex_http_request_duration_seconds_count{route="\/graphql",status="200"} \d+$/m);
  });

  test('holds a WebSocket to its role, and closes it when its key is revoked', async () => {
    const socket = await connect(keys.reader);
    expect((await socket.ask(CANCEL)).payload.errors[0].extensions.code).toBe('FORBIDDEN');
    expect((await keysCommand('revoke', 'rita')).status).toBe(0);
    expect(await socket.closed).toBe(4403);
    expect((await as(keys.reader).fetch('/metrics')).status).toBe(401);
  });

  test('shows no key in its list, its log or its database', async () => {
    const { stdout } = await keysCommand('list');
    expect(stdout).toMatch(new RegExp(`${keys.editor.slice(0, 10)} +ed +editor`));
    const backup = (await as(keys.admin).fetch('/backup')).body!.pipeThrough(new DecompressionStream('gzip'));
    const seen = stdout + server.log + (await new Response(backup).text());
    for (const key of Object.values(keys)) expect(seen).not.toContain(key.slice(10));
    for (const line of server.log.trim().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
  });

  test('stays closed when its last key is revoked', async () => {
    for (const name of ['ed', 'root']) expect((await keysCommand('revoke', name)).status).toBe(0);
    expect((await as(undefined).fetch('/metrics')).status).toBe(401);
  });
});
