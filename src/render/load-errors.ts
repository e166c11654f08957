import type { Protocol } from 'puppeteer-core';
import type { FormlexError } from '../common/errors.js';
import { endpointOf } from '../net/endpoint.js';
import type { GuardProxy } from '../net/guard-proxy.js';
import { redact } from '../net/redact.js';
import { retryAfterSeconds } from '../net/retry-after.js';
import { RenderError } from './errors.js';

type Response = Protocol.Network.Response;

const PAGE_TYPES = new Set(['text/html', 'application/xhtml+xml', 'multipart/related']);

function headerOf({ headers }: Response, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
}

/** What is wrong with the reply that a page came in, if anything is. */
export function replyError(response: Response, isChallenge = false): RenderError | undefined {
  const { status, statusText, mimeType } = response;
  const url = redact(response.url);
  const action = headerOf(response, 'cf-mitigated') ?? headerOf(response, 'x-amzn-waf-action');
  if (isChallenge || action === 'challenge' || action === 'captcha') {
    return new RenderError('BLOCKED', `${url} answered with a challenge that keeps bots out, in place of the page.`);
  }
  if (status >= 400) {
    return new RenderError('HTTP_ERROR', `${url} answered with HTTP ${`${status} ${statusText}`.trim()}.`, {
      retryable: status === 408 || status === 429 || status >= 500,
      retryAfterSeconds: retryAfterSeconds(headerOf(response, 'retry-after')),
    });
  }
  if (PAGE_TYPES.has(mimeType)) return undefined;
  return new RenderError(
    'NOT_HTML',
    `${url} is ${mimeType === 'application/pdf' ? 'a PDF' : mimeType || 'empty'}, not a web page.`,
  );
}

/** The browser sees only a closed connection where the guard knows the cause. */
export function connectionError(address: string, reason: string, proxy: GuardProxy): FormlexError {
  const url = new URL(address);
  if (url.protocol === 'file:')
    return new RenderError(
      'NOT_HTML',
      'The file is no readable MHTML archive: it is empty or damaged, or its CRLF line ends were changed.',
    );
  if (reason === 'net::ERR_ABORTED')
    return new RenderError('NOT_HTML', `${redact(address)} is a download, not a web page.`);
  const known = url.hostname ? proxy.failureFor(endpointOf(url).host, endpointOf(url).port) : undefined;
  if (known && known.code !== 'UNREACHABLE') return known;
  const retryable = !/CERT|UNSAFE|REDIRECTS/.test(reason);
  return new RenderError('UNREACHABLE', known?.message ?? `Can't load ${redact(address)}: ${reason}.`, { retryable });
}
