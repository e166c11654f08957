import { createHash } from 'node:crypto';

/** What makes two extractions in a domain the same page: the caller's key, or else the URL, or else the content. */
export function pageIdentity(
  { key, url }: { key: string | null; url: string | null },
  content: string | Uint8Array,
): string {
  const [kind, value] = key !== null ? ['key', key] : url !== null ? ['url', url] : ['content', content];
  return createHash('sha256').update(kind).update(value).digest('base64url');
}
