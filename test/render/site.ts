import type { RequestListener } from 'node:http';
import { afterAll, beforeEach } from '@jest/globals';
import { serveOnLoopback } from '../support/http.js';

/** A loopback site whose pages each test sets for itself. A string is served as HTML; any other path is a 404. */
export async function testSite() {
  const routes = new Map<string, string | RequestListener>();
  const site = await serveOnLoopback((request, response) => {
    const route = routes.get(request.url!.replace(/\?.*/, ''));
    if (typeof route === 'function') return route(request, response);
    response.writeHead(route === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' }).end(route);
  });
  afterAll(() => site.close());
  beforeEach(() => void (site.requests.length = 0));
  const serve = (path: string, route: string | RequestListener): string => {
    routes.set(path, route);
    return site.url + path;
  };
  return { ...site, serve, host: new URL(site.url).host, alias: site.url.replace('127.0.0.1', 'localhost') };
}
