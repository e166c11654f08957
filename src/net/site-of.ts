import { getDomain, getHostname } from 'tldts';

/** A URL's registrable domain, so that a shop's `www` and `checkout` hosts are one site. */
export function siteOfUrl(url: string): string | null {
  return getDomain(url, { allowPrivateDomains: true }) ?? getHostname(url);
}
