import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { LRUCache } from 'lru-cache';
import type { FormlexError } from '../common/errors.js';
import { authorityOf, canonicalHost, endpointOf, parseAuthority, type Endpoint } from './endpoint.js';
import { unreachable } from './errors.js';
import { GuardedNetwork, type NetworkOptions } from './guarded-network.js';

export interface GuardProxy {
  /** For Chromium's `--proxy-server`. */
  url: string;
  /** Why the latest request to an endpoint failed, if it did. The browser sees only a closed connection. */
  failureFor(host: string, port: number): FormlexError | undefined;
  /** Ends every connection and forgets every failure. New connections are closed too, until `resume`. */
  suspend(): void;
  resume(): void;
  close(): Promise<void>;
}

/** Chromium's own limit on a response's headers. */
const MAX_HEADER_BYTES = 256 * 1024;

/** Headers about one connection, which a proxy doesn't pass on (RFC 9110 §7.6.1). */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade)$/;

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
}

function join(from: Socket, to: Socket): void {
  from.on('error', () => to.destroy());
  from.on('close', () => to.destroySoon());
  from.pipe(to);
}

class Relay {
  readonly failures = new LRUCache<string, FormlexError>({ max: 1000, ttl: 60_000 });

  constructor(readonly network: GuardedNetwork) {}

  /** Plain HTTP. A failure closes the connection, since any reply would pass for the site's own. */
  async forward(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url!);
    const reply = await this.#noting(endpointOf(url), response, () => this.#send(url, request, response));
    response.writeHead(reply.statusCode!, reply.statusMessage, endToEnd(reply.headers));
    reply.on('error', () => response.destroy()).pipe(response);
  }

  /** HTTPS, and WebSockets with or without TLS (RFC 6455 §4.1). */
  async tunnel(request: IncomingMessage, client: Socket, head: Buffer): Promise<void> {
    const { host, port = 443 } = parseAuthority(request.url!);
    const target = await this.#noting({ host, port }, client, () => this.network.connect({ host, port }));
    if (client.destroyed) return void target.destroy();
    client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    client.unshift(head);
    join(client, target);
    join(target, client);
  }

  #send(url: URL, request: IncomingMessage, response: ServerResponse): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      const { method, headers } = request;
      // Sites that a browser shows well often break the letter of HTTP.
      const leniency = { insecureHTTPParser: true, maxHeaderSize: MAX_HEADER_BYTES };
      const outgoing = this.network.request(url, { method, headers: endToEnd(headers), ...leniency });
      let answered = false;
      outgoing.on('response', (reply) => {
        answered = true;
        resolve(reply);
      });
      outgoing.on('error', (error) => {
        // A site may close an idle connection just as we use it again (RFC 9112 §9.3.1).
        const repeatable = outgoing.reusedSocket && method === 'GET' && !answered && !response.destroyed;
        if (repeatable) resolve(this.#send(url, request, response));
        else reject(error);
      });
      response.on('close', () => outgoing.destroy());
      request.pipe(outgoing);
    });
  }

  async #noting<T>(endpoint: Endpoint, client: { destroyed: boolean }, attempt: () => Promise<T>): Promise<T> {
    const authority = authorityOf(endpoint);
    try {
      const result = await attempt();
      this.failures.delete(authority);
      return result;
    } catch (cause) {
      if (!client.destroyed) this.failures.set(authority, unreachable(authority, cause));
      throw cause;
    }
  }
}

/** A proxy on loopback that holds a browser to the address rules. The browser then looks up no name itself. */
export async function startGuardProxy(options: NetworkOptions): Promise<GuardProxy> {
  const relay = new Relay(new GuardedNetwork(options));
  const clients = new Set<Socket>();
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES, keepAliveTimeout: 0 });
  let suspended = false;
  const suspend = (): void => {
    suspended = true;
    for (const client of clients) client.destroy();
    relay.network.close();
    relay.failures.clear();
  };
  server.on('connection', (client) => {
    if (suspended) return void client.destroy();
    clients.add(client.unref());
    client.on('close', () => clients.delete(client));
  });
  server.on('request', (request, response) => relay.forward(request, response).catch(() => response.destroy()));
  server.on('connect', (request: IncomingMessage, client: Socket, head: Buffer) => {
    client.on('error', () => client.destroy());
    relay.tunnel(request, client, head).catch(() => client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    failureFor: (host, port) => relay.failures.get(authorityOf({ host: canonicalHost(host), port })),
    suspend,
    resume: () => void (suspended = false),
    close: async () => {
      suspend();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
