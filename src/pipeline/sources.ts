import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../common/errors.js';
import { fileError } from '../common/files.js';
import type { PageInput } from '../render/options.js';

const PAGE_FILE = /\.(x?html?|mht(ml)?)$/i;

export function isUrl(source: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(source);
}

export function pageInputOf(source: string): PageInput {
  return isUrl(source) ? { url: source } : { file: source };
}

/** The hosts of the URLs among the sources. */
export function hostsOf(sources: string[]): string[] {
  return [...new Set(sources.filter(isUrl).flatMap((source) => URL.parse(source)?.hostname || []))];
}

/** Replaces each folder by the HTML and MHTML files in it, in order of name. */
export async function expandFolders(sources: string[]): Promise<string[]> {
  const expanded: string[][] = [];
  for (const source of sources) expanded.push((await isFolder(source)) ? await pagesIn(source) : [source]);
  return expanded.flat();
}

async function isFolder(source: string): Promise<boolean> {
  // A path that can't be read fails later, alone, as a page.
  return !isUrl(source) && (await stat(source).catch(() => undefined))?.isDirectory() === true;
}

async function pagesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((cause: unknown) => {
    throw fileError('read', folder, cause);
  });
  const pages = entries.filter((entry) => !entry.isDirectory() && PAGE_FILE.test(entry.name) && entry.name[0] !== '.');
  if (pages.length === 0) throw new InputError(`The folder ${folder} holds no HTML or MHTML file.`);
  return pages.map((entry) => join(folder, entry.name)).sort();
}
