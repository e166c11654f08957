import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import { InputError, messageOf } from '../common/errors.js';
import { authorityOf, canonicalHost, parseAuthority } from './endpoint.js';
import { AddressBlockedError, unreachable } from './errors.js';
import { isLoopbackHost, isPublicAddress } from './public-address.js';

export type LookUp = (name: string) => Promise<string[]>;

async function systemLookUp(name: string): Promise<string[]> {
  const found = await lookup(name, { all: true });
  return found.sort((a, b) => a.family - b.family).map(({ address }) => address);
}

function parseAllowedHost(entry: string): string {
  try {
    const { host, port } = parseAuthority(entry.trim());
    if (host.includes('*')) throw new InputError(`"${entry}" is a pattern.`);
    return port === undefined ? host : authorityOf({ host, port });
  } catch (cause) {
    throw new InputError(`Allowed hosts are written as host or host:port, but ${messageOf(cause)}`, { cause });
  }
}

/** Which addresses pages and webhooks may reach: public ones, and those of the hosts that the operator names. */
export class AddressRules {
  readonly #allowed: Set<string>;
  readonly #lookUp: LookUp;

  constructor(allowHosts: readonly string[] = [], lookUp: LookUp = systemLookUp) {
    this.#allowed = new Set(allowHosts.map(parseAllowedHost));
    this.#lookUp = lookUp;
  }

  /** Naming an address does not allow the names that lead to it: anyone can point a name at any address. */
  names(host: string, port: number): boolean {
    const canonical = canonicalHost(host);
    return this.#allowed.has(canonical) || this.#allowed.has(authorityOf({ host: canonical, port }));
  }

  /**
   * The host's addresses that may be reached, from a single look-up. Connect to these and never to the name, whose
   * next look-up may give others. Throws ADDRESS_BLOCKED or UNREACHABLE.
   */
  async resolve(host: string, port: number): Promise<[string, ...string[]]> {
    const addresses = await this.#addressesOf(canonicalHost(host));
    const [first, ...rest] = this.names(host, port) ? addresses : addresses.filter(isPublicAddress);
    if (first === undefined) throw new AddressBlockedError(host);
    return [first, ...rest];
  }

  async #addressesOf(host: string): Promise<string[]> {
    if (isIP(host)) return [host];
    if (isLoopbackHost(host)) return ['127.0.0.1', '::1'];
    try {
      return await this.#lookUp(host);
    } catch (cause) {
      throw unreachable(host, cause);
    }
  }
}
