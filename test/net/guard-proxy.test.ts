import { once } from 'node:events';
import http from 'node:http';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from '@jest/globals';
import { WebSocket, WebSocketServer } from 'ws';
import { AddressRules } from '../../src/net/address-rules.js';
import { startGuardProxy, type GuardProxy } from '../../src/net/guard-proxy.js';
import { serveOnLoopback } from '../support/http.js';

const opened: { close(): unknown }[] = [];
afterAll(() => Promise.all(opened.map((each) => each.close())));

async function site(listener: http.RequestListener = (_request, response) => response.end('hello')) {
  const served = await serveOnLoopback(listener);
  opened.push(served);
  const { host, port } = new URL(served.url);
  return { ...served, host, port: Number(port) };
}

async function guard(rules: AddressRules, upstreamProxy?: string) {
  const proxy = await startGuardProxy({ rules, upstreamProxy });
  opened.push(proxy);
  return proxy;
}

async function get(proxy: GuardProxy, url: string, body?: string) {
  const options = { path: url, method: body ? 'POST' : 'GET', headers: { host: new URL(url).host }, agent: false };
  const [reply] = await once(http.request(proxy.url, options).end(body), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
}

async function tunnel(proxy: GuardProxy, path: string) {
  const [reply, socket] = await once(http.request(proxy.url, { method: 'CONNECT', path }).end(), 'connect');
  opened.push({ close: () => socket.destroy() });
  return { status: reply.statusCode, socket: socket as Socket };
}

describe('the guard proxy', () => {
  test('passes a request and its reply on whole', async () => {
    const echo = await site(async (request, response) => {
      response.writeHead(201, { 'set-cookie': ['a=1', 'b=2'] }).end(`${request.headers.host} ${await text(request)}`);
    });
    const reply = await get(await guard(new AddressRules([echo.host])), `${echo.url}/a?b=c`, 'sent');
    expect(reply).toMatchObject({ status: 201, body: `${echo.host} sent`, headers: { 'set-cookie': ['a=1', 'b=2'] } });
    expect(echo.requests).toEqual(['POST /a?b=c']);
  });

  test('never connects to a port that is not named, and tells why', async () => {
    const [open, closed] = [await site(), await site()];
    let connections = 0;
    closed.server.on('connection', () => connections++);
    const proxy = await guard(new AddressRules([open.host]));
    await expect(get(proxy, closed.url)).rejects.toThrow('socket hang up');
    expect((await tunnel(proxy, closed.host)).status).toBe(502);
    expect(proxy.failureFor('127.0.0.1', closed.port)?.code).toBe('ADDRESS_BLOCKED');
    expect(proxy.failureFor('127.0.0.1', open.port)).toBeUndefined();
    expect(connections).toBe(0);
  });

  test('connects to the address that it checked, after one look-up', async () => {
    const { port } = await site();
    const asked: string[] = [];
    const rules = new AddressRules(['forms.test'], async (name) => (asked.push(name), ['127.0.0.1']));
    expect((await get(await guard(rules), `http://forms.test:${port}/`)).body).toBe('hello');
    expect(asked).toEqual(['forms.test']);
  });

  test('tells of a site that closes the connection, until it answers again', async () => {
    const flaky = await site((request, response) => (request.url === '/up' ? response.end() : response.destroy()));
    const proxy = await guard(new AddressRules([flaky.host]));
    await expect(get(proxy, flaky.url)).rejects.toThrow();
    expect(proxy.failureFor('127.0.0.1', flaky.port)?.message).toContain('closed early');
    await get(proxy, `${flaky.url}/up`);
    expect(proxy.failureFor('127.0.0.1', flaky.port)).toBeUndefined();
  });

  test('repeats a GET when a kept connection has gone', async () => {
    const used = new Set<Socket>();
    const oneShot = await site(({ socket }, response) => {
      if (used.has(socket)) socket.destroy();
      else response.end(`connection ${used.add(socket).size}`);
    });
    const proxy = await guard(new AddressRules([oneShot.host]));
    await get(proxy, oneShot.url);
    expect((await get(proxy, oneShot.url)).body).toBe('connection 2');
    expect(oneShot.requests).toHaveLength(3);
  });

  test('carries a WebSocket', async () => {
    const { server, host } = await site();
    new WebSocketServer({ server }).on('connection', (socket) => socket.send('welcome'));
    const { socket } = await tunnel(await guard(new AddressRules([host])), host);
    const [message] = await once(new WebSocket(`ws://${host}`, { createConnection: () => socket }), 'message');
    expect(String(message)).toBe('welcome');
  });

  test('carries nothing while it is suspended', async () => {
    const { host, url, requests } = await site();
    const proxy = await guard(new AddressRules([host]));
    const { socket } = await tunnel(proxy, host);
    proxy.suspend();
    await once(socket.resume(), 'close');
    await expect(get(proxy, url)).rejects.toThrow();
    proxy.resume();
    await get(proxy, url);
    expect(requests).toHaveLength(1);
  });

  test('survives a request that is no proxy request', async () => {
    const { host, url } = await site();
    const proxy = await guard(new AddressRules([host]));
    await expect(fetch(proxy.url)).rejects.toThrow();
    expect((await tunnel(proxy, 'no%host:1')).status).toBe(502);
    expect((await get(proxy, url)).body).toBe('hello');
  });
});

describe('behind an upstream proxy', () => {
  /** Whatever it is asked for, it tunnels to one loopback site. */
  async function upstream() {
    const { port } = await site();
    const seen: string[] = [];
    const proxy = await site((request, response) => response.end(`forwarded ${request.url}`));
    proxy.server.on('connect', (request, client: Socket) => {
      seen.push(request.url!);
      if (request.headers['proxy-authorization'] !== `Basic ${btoa('me:p@ss')}`)
        return client.end('HTTP/1.1 407 No\r\n\r\n');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      client.pipe(connect(port, '127.0.0.1')).pipe(client);
    });
    return { seen, url: (password: string) => `http://me:${password}@${proxy.host}` };
  }

  test('the checked address is handed on, not the name', async () => {
    const { seen, url } = await upstream();
    const rules = new AddressRules([], async (name) => [name === 'public.test' ? '93.184.216.34' : '10.0.0.1']);
    const proxy = await guard(rules, url('p%40ss'));
    expect((await get(proxy, 'http://public.test/')).body).toBe('hello');
    await expect(get(proxy, 'http://private.test/')).rejects.toThrow();
    expect(seen).toEqual(['93.184.216.34:80']);
  });

  test('a named host is left for it to look up', async () => {
    const proxy = await guard(new AddressRules(['intranet.test']), (await upstream()).url('p%40ss'));
    expect((await get(proxy, 'http://intranet.test/a')).body).toBe('forwarded http://intranet.test/a');
  });

  test('its refusal is told without the password', async () => {
    const proxy = await guard(new AddressRules(['intranet.test']), (await upstream()).url('wrong'));
    await tunnel(proxy, 'intranet.test:443');
    expect(proxy.failureFor('intranet.test', 443)?.message).toBe(
      'The upstream proxy answered 407 when asked for intranet.test:443.',
    );
  });
});
