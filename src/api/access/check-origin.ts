import type { IncomingHttpHeaders } from 'node:http';
import { FormlexError } from '../../common/errors.js';
import type { Services } from '../../jobs/services.js';
import { canonicalHost } from '../../net/endpoint.js';
import { isLoopbackHost } from '../../net/public-address.js';

function forbidden(message: string): FormlexError {
  return new FormlexError('FORBIDDEN', message);
}

/** A stranger's name can be pointed at loopback, which makes their page same-origin with us (DNS rebinding). */
function isOwnHost(header: string, { settings }: Services): boolean {
  const host = URL.parse(`http://${header}`)?.hostname;
  if (!host) return false;
  const named = [settings.host.toLowerCase(), ...settings.allowOrigins.map((origin) => new URL(origin).hostname)];
  return isLoopbackHost(canonicalHost(host)) || named.includes(host);
}

/** Refuses what a page of another site makes a browser send. Once a key is needed, any Host will do: such a page has none. */
export function checkOrigin(headers: IncomingHttpHeaders, services: Services): void {
  const { host = '', origin } = headers;
  if (!services.keyring.required && !isOwnHost(host, services)) {
    throw forbidden(
      'A server without API keys answers only to a loopback Host, such as localhost. Set FORMLEX_ADMIN_KEY.',
    );
  }
  if (origin === undefined) {
    const isEmbedded = headers['sec-fetch-site'] === 'cross-site' && headers['sec-fetch-mode'] !== 'navigate';
    if (isEmbedded) throw forbidden("Another site may not embed this server's files.");
  } else if (URL.parse(origin)?.host !== host.toLowerCase() && !services.settings.allowOrigins.includes(origin)) {
    throw forbidden(`The origin ${JSON.stringify(origin.slice(0, 200))} is not in FORMLEX_ALLOW_ORIGINS.`);
  }
}
