import { LIMITS } from '../common/limits.js';
import { guardedFetch } from '../net/guarded-fetch.js';
import { GuardedNetwork, type NetworkOptions } from '../net/guarded-network.js';
import type { PausedRequest } from './intercept.js';
import type { Reply } from './local-files.js';

const TIMEOUT = 5000;

/** Makes a GET request to the page's own site on behalf of a page that is cut off. Any other request gets nothing. */
export async function readOwnSite(
  options: NetworkOptions,
  pageUrl: string,
  { request, resourceType }: PausedRequest,
  headers: Record<string, string>,
): Promise<Reply | undefined> {
  // A form may be submitted into a frame by GET, and a beacon tells the site what was tried.
  if (request.method !== 'GET' || !['XHR', 'Fetch', 'Script', 'Stylesheet'].includes(resourceType)) return undefined;
  const { siteOfUrl } = await import('../net/site-of.js');
  if (siteOfUrl(request.url) !== siteOfUrl(pageUrl)) return undefined;
  const network = new GuardedNetwork(options);
  try {
    const plain = { ...headers, 'Accept-Encoding': 'identity' };
    return await guardedFetch(network, request.url, {
      headers: plain,
      timeoutMs: TIMEOUT,
      maxBytes: LIMITS.pageBytes.max,
    });
  } catch {
    return undefined;
  } finally {
    network.close();
  }
}
