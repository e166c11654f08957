import { isIPv6 } from 'node:net';
import { InputError } from '../common/errors.js';

export interface Endpoint {
  /** Canonical: see `canonicalHost`. */
  host: string;
  port: number;
}

/**
 * One spelling for each host, by the URL standard's parser: lower case, Punycode, dotted decimal for `0x7f.1` and
 * its like, the shortest form of an IPv6 address, and no brackets or final dot.
 */
export function canonicalHost(host: string): string {
  const url = `http://${isIPv6(host) ? `[${host}]` : host}`;
  if (/[/\\?#@]|:\d*$/.test(url.slice('http://'.length)) || !URL.canParse(url)) {
    throw new InputError(`"${host}" is not a host name or address.`);
  }
  return new URL(url).hostname.replace(/^\[|]$|\.$/g, '');
}

export function endpointOf(url: URL): Endpoint {
  return { host: canonicalHost(url.hostname), port: Number(url.port || (url.protocol === 'https:' ? 443 : 80)) };
}

/** Reads `host` or `host:port`. An IPv6 address needs its brackets only before a port. */
export function parseAuthority(text: string): { host: string; port: number | undefined } {
  const [, host = text, port] = (!isIPv6(text) && /^(.*):(\d+)$/.exec(text)) || [];
  if (Number(port) > 65535) throw new InputError(`"${text}" names a port above 65535.`);
  return { host: canonicalHost(host), port: port === undefined ? undefined : Number(port) };
}

export function authorityOf({ host, port }: Endpoint): string {
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
