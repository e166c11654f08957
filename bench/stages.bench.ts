// Where the time of one page goes, with one page at a time in a warm process.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { labelSnapshot } from '../src/labels/label-snapshot.js';
import { typeSnapshot } from '../src/matching/types/type-snapshot.js';
import { chooseModels } from '../src/pipeline/choose-models.js';
import { withRenderer } from '../src/pipeline/create-renderer.js';
import { encodeSnapshot } from '../src/snapshot/format.js';
import { formsSplit, report, timed } from './support.js';

const WARM_UP_PAGES = 100;

const folder = join(formsSplit('dev'), 'pages');
const files = readdirSync(folder).filter((_, index) => index % 3 === 0);
const { labels, types } = await chooseModels();
const totals = new Map<string, number>();

async function stage<T>(name: string, work: () => T | Promise<T>): Promise<T> {
  const { result, seconds } = await timed(work);
  totals.set(name, (totals.get(name) ?? 0) + seconds);
  return result;
}

await withRenderer([], async (renderer) => {
  for (const [index, file] of files.entries()) {
    if (index === WARM_UP_PAGES) totals.clear();
    const snapshot = await stage('rendering and capture', () => renderer.render({ file: join(folder, file) }));
    const mappings = await stage('labels', () => labelSnapshot(snapshot, labels.data));
    await stage('types', () => typeSnapshot(snapshot, mappings, types.data));
    await stage('packing the snapshot', () => encodeSnapshot(snapshot));
  }
});

const rows = [...totals].map(([name, seconds]) => [
  name,
  ((1000 * seconds) / (files.length - WARM_UP_PAGES)).toFixed(1),
]);
report('One dev page', ['stage', 'mean ms'], rows);
