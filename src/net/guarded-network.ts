import { once } from 'node:events';
import http, { type ClientRequest, type RequestOptions } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import type { AddressRules } from './address-rules.js';
import { authorityOf, endpointOf, type Endpoint } from './endpoint.js';
import { AddressBlockedError, unreachable } from './errors.js';
import { UpstreamProxy } from './upstream-proxy.js';

export interface NetworkOptions {
  rules: AddressRules;
  /** An http://, https:// or socks5:// URL, with credentials if it needs them. */
  upstreamProxy?: string | undefined;
}

const CONNECT_TIMEOUT_MS = 20_000;
/** Node gives up on all but a host's last address after 250 ms, which is too soon for another continent. */
const ADDRESS_ATTEMPT_MS = 2_500;
/** Below the five seconds for which many servers keep an idle connection. */
const IDLE_MS = 4_000;

async function connectTo(addresses: string[], { host, port }: Endpoint, signal: AbortSignal): Promise<Socket> {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, _options, done) => setImmediate(done, null, found);
  const selection = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS };
  const socket = connect({ host, port, lookup, signal, noDelay: true, ...selection });
  await once(socket, 'connect');
  return socket;
}

/** Keeps connections alive, and gets new ones from `open`. */
function poolOf(open: (endpoint: Endpoint) => Promise<Socket>): http.Agent {
  const createConnection = ({ host, port }: Endpoint, done: (error: unknown, socket?: Socket) => void): void =>
    void open({ host, port }).then((socket) => done(null, socket), done);
  return Object.assign(new http.Agent({ keepAlive: true, timeout: IDLE_MS }), { createConnection });
}

/** The one way out for pages and webhooks: every connection made here goes to an address that the rules allow. */
export class GuardedNetwork {
  readonly #rules: AddressRules;
  readonly #upstream: UpstreamProxy | undefined;
  readonly #connecting = new Set<AbortController>();
  readonly #plain = poolOf((endpoint) => this.connect(endpoint));
  readonly #secure = poolOf(async ({ host, port }) =>
    connectTls({ socket: await this.connect({ host, port }), host, servername: isIP(host) ? '' : host }),
  );

  constructor({ rules, upstreamProxy }: NetworkOptions) {
    this.#rules = rules;
    this.#upstream = upstreamProxy ? new UpstreamProxy(upstreamProxy) : undefined;
  }

  /** Throws ADDRESS_BLOCKED or UNREACHABLE. */
  async connect(endpoint: Endpoint): Promise<Socket> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), CONNECT_TIMEOUT_MS);
    this.#connecting.add(attempt);
    try {
      return await this.#open(endpoint, attempt.signal);
    } catch (cause) {
      throw unreachable(authorityOf(endpoint), cause);
    } finally {
      clearTimeout(timer);
      this.#connecting.delete(attempt);
    }
  }

  /** An HTTP request that the caller has yet to end. Its `error` event tells of a refusal. */
  request(url: URL, options: RequestOptions): ClientRequest {
    const endpoint = endpointOf(url);
    const path = url.pathname + url.search;
    const settings = { ...options, headers: { host: url.host, ...options.headers } };
    const secure = url.protocol === 'https:';
    // Many proxies tunnel only to port 443, so plain requests go as such wherever there is no address to hold on to.
    if (!secure && this.#upstream?.speaksHttp && this.#rules.names(endpoint.host, endpoint.port)) {
      return this.#upstream.request(url.origin + path, settings);
    }
    return http.request({ ...settings, ...endpoint, path, agent: secure ? this.#secure : this.#plain });
  }

  /** An early answer for a URL that will be used later. A name that can't be looked up now passes: it may by then. */
  async refuseIfBlocked(url: URL): Promise<void> {
    const { host, port } = endpointOf(url);
    await this.#rules.resolve(host, port).catch((error: unknown) => {
      if (error instanceof AddressBlockedError) throw error;
    });
  }

  /** Ends its HTTP connections and those being made. It can be used again. */
  close(): void {
    for (const attempt of this.#connecting) attempt.abort();
    this.#plain.destroy();
    this.#secure.destroy();
  }

  async #open({ host, port }: Endpoint, signal: AbortSignal): Promise<Socket> {
    // A host that the operator names may be one that only the upstream proxy can look up.
    if (this.#upstream && this.#rules.names(host, port)) return this.#upstream.tunnel({ host, port }, signal);
    const addresses = await this.#rules.resolve(host, port);
    return this.#upstream?.tunnel({ host: addresses[0], port }, signal) ?? connectTo(addresses, { host, port }, signal);
  }
}
