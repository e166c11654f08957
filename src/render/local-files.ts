import { readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { LIMITS } from '../common/limits.js';
import { decodeHtml, type PageSource } from './page-source.js';

export interface Reply {
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
}

const NOT_FOUND: Reply = { status: 404, headers: {}, body: Buffer.alloc(0) };

export function htmlReply(html: string): Reply {
  return { status: 200, headers: { 'content-type': 'text/html; charset=utf-8' }, body: Buffer.from(html) };
}

/** The page itself, or a file in or below its folder. Hidden files, and links that lead out, are not found. */
export async function localReply(url: URL, { url: home, html, folder }: PageSource): Promise<Reply> {
  if (html !== undefined && url.pathname === home.pathname) return htmlReply(html);
  if (!folder) return NOT_FOUND;
  try {
    const path = await realpath(join(folder, decodeURIComponent(url.pathname)));
    if (
      relative(folder, path)
        .split(sep)
        .some((part) => part.startsWith('.'))
    )
      return NOT_FOUND;
    const file = await stat(path);
    if (!file.isFile() || file.size > LIMITS.pageBytes.max) return NOT_FOUND;
    const [body, { contentType, lookup }] = await Promise.all([readFile(path), import('mime-types')]);
    const type = lookup(path) || 'application/octet-stream';
    if (type === 'text/html') return htmlReply(decodeHtml(body));
    return { status: 200, headers: { 'content-type': contentType(type) || type }, body };
  } catch {
    return NOT_FOUND;
  }
}
