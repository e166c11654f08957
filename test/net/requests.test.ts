import type { RequestListener } from 'node:http';
import { afterAll, describe, expect, test } from '@jest/globals';
import { AddressRules } from '../../src/net/address-rules.js';
import { guardedFetch } from '../../src/net/guarded-fetch.js';
import { GuardedNetwork } from '../../src/net/guarded-network.js';
import { redact, withoutCredentials } from '../../src/net/redact.js';
import { retryAfterSeconds } from '../../src/net/retry-after.js';
import { Robots } from '../../src/net/robots.js';
import { serveOnLoopback } from '../support/http.js';

const opened: { close(): unknown }[] = [];
afterAll(() => Promise.all(opened.map((each) => each.close())));

/** A site, and a network that may reach that site alone. */
async function site(listener: RequestListener) {
  const served = await serveOnLoopback(listener);
  const network = new GuardedNetwork({ rules: new AddressRules([new URL(served.url).host]) });
  opened.push(served, network);
  return { ...served, network };
}

const options = { timeoutMs: 30_000, maxBytes: 100 };

describe('a guarded request', () => {
  test('holds each redirect to the rules', async () => {
    const other = await site((_request, response) => response.end());
    const { network, url } = await site((_request, response) => response.writeHead(302, { location: other.url }).end());
    expect((await guardedFetch(network, url, options)).status).toBe(302);
    await expect(guardedFetch(network, url, { ...options, redirects: 1 })).rejects.toMatchObject({
      code: 'ADDRESS_BLOCKED',
    });
    expect(other.requests).toEqual([]);
  });

  test('stops reading a body that never ends', async () => {
    const { network, url } = await site((_request, response) => response.write('x'.repeat(1000)));
    expect((await guardedFetch(network, url, options)).body).toHaveLength(100);
  });

  test('gives up on a site that never answers', async () => {
    const { network, url } = await site(() => {});
    await expect(guardedFetch(network, url, { ...options, timeoutMs: 50 })).rejects.toMatchObject({ code: 'TIMEOUT' });
  });

  test('speaks TLS to an https URL', async () => {
    const { network, url, requests } = await site((_request, response) => response.end());
    await expect(guardedFetch(network, url.replace('http', 'https'), options)).rejects.toThrow(/SSL|TLS/);
    expect(requests).toEqual([]);
  });
});

describe('robots.txt', () => {
  test('is fetched once for many pages, and our own group comes first', async () => {
    const text =
      '\ufeffUser-agent: formlex\r\nDisallow: /private\r\nCrawl-delay: 2\r\n\r\nUser-agent: *\r\nDisallow: /';
    const { network, url, requests } = await site((_request, response) => response.end(text));
    const robots = new Robots(network);
    expect(await Promise.all([robots.check(`${url}/a`), robots.check(`${url}/private/b`)])).toEqual([
      { allowed: true, crawlDelaySeconds: 2 },
      { allowed: false, crawlDelaySeconds: 2 },
    ]);
    expect(requests).toEqual(['GET /robots.txt']);
  });

  test('puts pages off while it fails, and allows all when it is missing', async () => {
    let status = 503;
    const { network, url } = await site((_request, response) => response.writeHead(status, { 'retry-after': 7 }).end());
    const robots = new Robots(network);
    await expect(robots.check(url)).rejects.toMatchObject({ code: 'ROBOTS_UNAVAILABLE', retryAfterSeconds: 7 });
    status = 404;
    expect((await robots.check(url)).allowed).toBe(true);
  });
});

test.each([
  ['120', 120],
  ['Sun, 06 Nov 1994 08:49:37 GMT', 37],
  ['Sunday, 06-Nov-94 08:49:37 GMT', 37],
  ['Sun Nov  6 08:49:37 1994', 37],
  ['Sat, 05 Nov 1994 08:49:37 GMT', 0],
  ['-1', undefined],
  ['soon', undefined],
  [undefined, undefined],
])('Retry-After: %s is %s seconds', (header, seconds) => {
  expect(retryAfterSeconds(header, Date.UTC(1994, 10, 6, 8, 49))).toBe(seconds);
});

test.each([
  ['at postgres://me:p@ss@db/x failed', 'at postgres://db/x failed'],
  ['https://a.test/?q=1&access_token=abc&apiKey=d', 'https://a.test/?q=1&access_token=***&apiKey=***'],
  [`Bearer flx_${'a'.repeat(43)}.`, 'Bearer flx_***.'],
  ['https://a.test/@me?monkey=1 me@a.test', 'https://a.test/@me?monkey=1 me@a.test'],
])('%s is logged as %s', (text, logged) => {
  expect(redact(text)).toBe(logged);
});

test('a URL loses its credentials and nothing else', () => {
  expect(withoutCredentials('https://me:pw@a.test/?next=http://b@c&token=1')).toBe(
    'https://a.test/?next=http://b@c&token=1',
  );
});
