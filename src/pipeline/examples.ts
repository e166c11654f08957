import { dirname, resolve } from 'node:path';
import { FormlexError } from '../common/errors.js';
import { readBytes, readJsonl } from '../common/files.js';
import { mapAhead } from '../common/map-ahead.js';
import type { OnProgress } from '../common/progress.js';
import type { Example } from '../labels/types.js';
import type { Renderer } from '../render/renderer.js';
import { decodeSnapshot, parseSnapshot } from '../snapshot/format.js';
import type { Snapshot } from '../snapshot/types.js';
import { withRenderer } from './create-renderer.js';
import { answersOf, goldPageSchema, type GoldPage } from './gold.js';
import { expandFolders, hostsOf, isUrl, pageInputOf } from './sources.js';

export interface NamedExample extends Example, Pick<GoldPage, 'source' | 'styled'> {
  /** What to call it in messages. */
  page: string;
}

/** The lines of gold files, with their paths resolved. A plain page is a line with no fields. */
export async function readGold(sources: string[]): Promise<GoldPage[]> {
  const pages: GoldPage[][] = [];
  for (const source of await expandFolders(sources)) {
    pages.push(isGoldFile(source) ? await readGoldFile(source) : [{ page: source, fields: [] }]);
  }
  return pages.flat();
}

export function isGoldFile(source: string): boolean {
  return !isUrl(source) && /\.(jsonl?|ndjson)(\.gz)?$/i.test(source);
}

async function readGoldFile(path: string): Promise<GoldPage[]> {
  const locate = (name: string): string => (isUrl(name) ? name : resolve(dirname(path), name));
  return (await readJsonl(path, goldPageSchema)).map(({ page, snapshot, ...gold }) => ({
    ...gold,
    page: page && locate(page),
    snapshot: typeof snapshot === 'string' ? locate(snapshot) : snapshot,
  }));
}

export function exampleOf(gold: GoldPage, snapshot: Snapshot): NamedExample {
  const page = gold.page ?? snapshot.url ?? snapshot.title;
  const site = gold.site ?? hostsOf([page])[0] ?? page;
  return { page, site, source: gold.source, styled: gold.styled, snapshot, answers: answersOf(gold, snapshot) };
}

/** Reads gold files, pages and folders of pages, rendering those that come without a snapshot. */
export async function readExamples(sources: string[], onProgress?: OnProgress): Promise<NamedExample[]> {
  const gold = await readGold(sources);
  return withRenderer(sources, async (renderer) => {
    const examples: NamedExample[] = [];
    const load = async (page: GoldPage): Promise<NamedExample> => exampleOf(page, await snapshotOf(page, renderer));
    for await (const example of mapAhead(gold, 4 * renderer.concurrency, load)) {
      examples.push(example);
      onProgress?.(examples.length / gold.length);
    }
    return examples;
  });
}

async function snapshotOf({ page, snapshot }: GoldPage, renderer: Renderer): Promise<Snapshot> {
  try {
    if (snapshot === undefined) return await renderer.render(pageInputOf(page!));
    return parseSnapshot(typeof snapshot === 'string' ? decodeSnapshot(await readBytes(snapshot)) : snapshot);
  } catch (cause) {
    const name = typeof snapshot === 'string' ? snapshot : page;
    if (!(cause instanceof FormlexError) || !name || cause.message.includes(name)) throw cause;
    throw new FormlexError(cause.code, `${name}: ${cause.message}`, { cause });
  }
}
