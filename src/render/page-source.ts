import { realpath, stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decodeBuffer } from 'encoding-sniffer';
import { fileError, readBytes } from '../common/files.js';
import { checkLimit } from '../common/limits.js';
import { parseHttpUrl } from '../net/guarded-fetch.js';
import { RenderError } from './errors.js';
import { LOCAL_ORIGIN } from './local-origin.js';
import type { PageInput } from './options.js';

/** Where the browser finds a page. */
export interface PageSource {
  url: URL;
  /** The markup of a file or a string. */
  html?: string;
  /** The folder whose files the page may load. */
  folder?: string;
}

export async function sourceOf(input: PageInput): Promise<PageSource> {
  if ('url' in input) return { url: parseHttpUrl(input.url) };
  if ('file' in input) return fileSource(input.file);
  checkLimit('pageBytes', Buffer.byteLength(input.html));
  return { url: new URL(LOCAL_ORIGIN), html: input.html.replace(/^\ufeff/, '') };
}

/** As a browser would, but for a page that declares no encoding: that is UTF-8. */
export function decodeHtml(bytes: Buffer): string {
  return decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 16_384 });
}

/** Refuses a file that is no web page. */
export function htmlOfFile(bytes: Buffer, name: string): string {
  const html = decodeHtml(bytes);
  if (html.startsWith('%PDF-')) throw new RenderError('NOT_HTML', `${name} is a PDF, not a web page.`);
  if (/^(from|subject|mime-version|snapshot-content-location):.*multipart\/related/is.test(html.slice(0, 2000))) {
    throw new RenderError('NOT_HTML', `${name} is an MHTML archive. Give it a name that ends in .mhtml.`);
  }
  // The signs of binary data in the MIME Sniffing standard, §7.1.
  // eslint-disable-next-line no-control-regex
  if (!html.trimStart().startsWith('<') && /[\0-\x08\x0e-\x1a\x1c-\x1f]/.test(html.slice(0, 512))) {
    throw new RenderError('NOT_HTML', `${name} holds binary data, not a web page.`);
  }
  if (html.trim() && !html.includes('<')) {
    throw new RenderError('NOT_HTML', `${name} holds no markup. If it lists URLs, give the URLs themselves.`);
  }
  return html;
}

async function fileSource(path: string): Promise<PageSource> {
  const { size } = await stat(path).catch((cause: unknown) => Promise.reject(fileError('read', path, cause)));
  checkLimit('pageBytes', size);
  const bytes = await readBytes(path);
  // An archive opens only as a file. It runs no script, and loads nothing but its own parts.
  if (/\.mht(ml)?$/i.test(path)) return { url: pathToFileURL(path) };
  const html = htmlOfFile(bytes, path);
  return {
    url: new URL(`${LOCAL_ORIGIN}/${encodeURIComponent(basename(path))}`),
    html,
    folder: await realpath(dirname(path)),
  };
}

const ACTIVE = new RegExp(
  [
    '<(script|object|embed|frameset)\\b',
    '[\\s"\'/]on[a-z]{3,30}\\s*=',
    '\\s(src|srcset|srcdoc|background|poster)\\s*=\\s*(?![\\s"\']*data:image/|""|\'\')',
    '<link\\b[^>]{0,2000}stylesheet',
    'url\\(\\s*(?![\\s"\']*(data:|#))',
    '@import|image-set\\(|shadowrootmode',
    'http-equiv\\s*=\\s*["\']?(refresh|content-security-policy)',
    // A document keeps these when another page is written into it: link colours, the chosen set of styles, a language.
    '[\\s"\'][av]?link\\s*=',
    '<style\\b[^>]{0,2000}title|default-style|content-language|<meta\\b[^>]{0,2000}color-scheme',
  ].join('|'),
  'i',
);

/** Markup that runs nothing, loads nothing, and leaves nothing behind in a tab. */
export function isInert(html: string): boolean {
  return !ACTIVE.test(html);
}
