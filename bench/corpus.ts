// The forms corpus as examples. Snapshots are kept on disk: remove their folder after a change to the capture.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readBytes, writeWhole } from '../src/common/files.js';
import { mapAhead } from '../src/common/map-ahead.js';
import { exampleOf, readGold, type NamedExample } from '../src/pipeline/examples.js';
import type { GoldPage } from '../src/pipeline/gold.js';
import { Renderer } from '../src/render/renderer.js';
import { decodeSnapshot, encodeSnapshot } from '../src/snapshot/format.js';
import { formsSplit, scratchPath } from './support.js';

export type GoldName = 'undeclared' | 'unlinked' | 'types-checkout' | 'types-generic';

export async function corpusExamples(split: 'train' | 'dev', name: GoldName): Promise<NamedExample[]> {
  const renderer = new Renderer({});
  const load = async (gold: GoldPage): Promise<NamedExample> => {
    const cached = scratchPath('snapshots', split, `${basename(gold.page!)}.snapshot`);
    if (!existsSync(cached)) await writeWhole(cached, encodeSnapshot(await renderer.render({ file: gold.page! })));
    return exampleOf(gold, decodeSnapshot(await readBytes(cached)));
  };
  try {
    const examples: NamedExample[] = [];
    const pages = await readGold([join(formsSplit(split), `${name}.jsonl`)]);
    for await (const example of mapAhead(pages, 4 * renderer.concurrency, load)) examples.push(example);
    return examples;
  } finally {
    await renderer.close();
  }
}
