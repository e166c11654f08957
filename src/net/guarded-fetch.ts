import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { urlToHttpOptions } from 'node:url';
import { FormlexError, InputError } from '../common/errors.js';
import { unreachable } from './errors.js';
import type { GuardedNetwork } from './guarded-network.js';

export interface FetchOptions {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  /** For the whole exchange, redirects included. */
  timeoutMs: number;
  /** Reading stops after this much of the reply's body. */
  maxBytes: number;
  /** How many to follow. With 0, a redirect is itself the reply. */
  redirects?: number;
}

export interface FetchReply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

export function parseHttpUrl(text: string, base?: string): URL {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url;
  throw new InputError('The URL must be a whole one that starts with http:// or https://.');
}

async function readUpTo(maxBytes: number, reply: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) >= maxBytes) break;
  }
  return Buffer.concat(chunks, Math.min(size, maxBytes));
}

async function send(
  network: GuardedNetwork,
  url: URL,
  options: FetchOptions,
  signal: AbortSignal,
): Promise<FetchReply> {
  const { method, headers, body, maxBytes } = options;
  try {
    const reply = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = network.request(url, { method, headers, signal, auth: urlToHttpOptions(url).auth });
      request.on('response', resolve).on('error', reject).end(body);
      // A request that is still connecting tells of its abort only once it has connected.
      signal.addEventListener('abort', () => reject(signal.reason));
    });
    return { status: reply.statusCode!, headers: reply.headers, body: await readUpTo(maxBytes, reply) };
  } catch (cause) {
    if (!signal.aborted) throw unreachable(url.host, cause);
    throw new FormlexError('TIMEOUT', `${url.host} did not answer within ${options.timeoutMs / 1000} s.`, { cause });
  }
}

/** An HTTP request under the address rules. Any status is a reply; it throws ADDRESS_BLOCKED, UNREACHABLE or TIMEOUT. */
export async function guardedFetch(
  network: GuardedNetwork,
  target: string,
  options: FetchOptions,
): Promise<FetchReply> {
  const signal = AbortSignal.timeout(options.timeoutMs);
  let url = parseHttpUrl(target);
  for (let left = options.redirects ?? 0; ; left--) {
    const reply = await send(network, url, options, signal);
    if (left === 0 || !REDIRECTS.has(reply.status) || !reply.headers.location) return reply;
    url = parseHttpUrl(reply.headers.location, url.href);
  }
}
