import { gunzipSync, gzipSync } from 'node:zlib';
import { InputError } from '../../common/errors.js';
import { scrubHtml } from '../../render/scrub-html.js';
import type { PageRequest } from '../extraction/page-request.js';

/** What a request holds that must not outlast its page. */
export interface Secrets extends Pick<PageRequest['options'], 'headers' | 'cookies'> {
  /** With its credentials. */
  url?: string;
}

/** A request as it waits in the database. */
export interface WaitingPage {
  request: Uint8Array;
  secrets: Secrets | null;
}

export function checkCanWait({ content }: PageRequest): void {
  if ('mhtml' in content) {
    throw new InputError("An MHTML file can't wait in a batch, as it may hold passwords. Give it to `extractPage`.");
  }
}

/** A task, as scrubbing reads all of the markup. */
export function packRequests(requests: PageRequest[]): WaitingPage[] {
  return requests.map((whole) => {
    const { headers, cookies, ...options } = whole.options;
    const url = 'url' in whole.content && whole.content.url !== whole.name.url ? whole.content.url : undefined;
    const content = 'html' in whole.content ? { html: scrubHtml(whole.content.html) } : { url: whole.name.url };
    // Copied, or the smallest request would take the whole of zlib's 16 kB buffer with it to the main thread.
    const request = new Uint8Array(gzipSync(JSON.stringify({ ...whole, content, options }), { level: 1 }));
    return { request, secrets: headers || cookies || url ? { headers, cookies, url } : null };
  });
}

export function unpackRequest({ request, secrets }: WaitingPage): PageRequest {
  const open = JSON.parse(gunzipSync(request).toString()) as PageRequest;
  const { url, ...options } = secrets ?? {};
  return { ...open, content: url ? { url } : open.content, options: { ...open.options, ...options } };
}
