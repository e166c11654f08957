import { chunks } from '../../common/collections.js';
import { InputError } from '../../common/errors.js';
import { readJsonl } from '../../common/files.js';
import { shareOf } from '../../common/progress.js';
import type { GoldImport } from '../../jobs/models/import-gold.js';
import { isGoldFile, readExamples } from '../../pipeline/examples.js';
import { goldPageSchema } from '../../pipeline/gold.js';
import { withProgress } from '../progress.js';
import { printable } from '../terminal.js';
import { ModelClient, type ModelOptions } from './model-client.js';

/** Each request is one transaction, which other writers wait for. */
const PAGES_A_REQUEST = 10;

/** Renders the pages here, where their files are, and sends their snapshots. */
export async function importGold(files: string[], options: ModelOptions): Promise<void> {
  const other = files.find((file) => !isGoldFile(file));
  if (other) throw new InputError(`${other} is not a gold file: its name must end in .jsonl or .jsonl.gz.`);
  const client = new ModelClient(options);
  await client.query('{ domains(first: 0) { totalCount } }'); // Rendering takes long, so a wrong address or key is found first.
  const results: GoldImport[] = [];
  for (const file of files) {
    const gold = await readJsonl(file, goldPageSchema);
    await withProgress('Importing', async (onProgress) => {
      const examples = await readExamples([file], shareOf(onProgress, 0, 0.5));
      const batches = chunks(
        gold.map((line, index) => ({ ...line, snapshot: examples[index]!.snapshot })),
        PAGES_A_REQUEST,
      );
      for (const [index, batch] of batches.entries()) {
        const input = { domain: options.domain, lines: batch.map((line) => JSON.stringify(line)).join('\n') };
        results.push(
          await client.run<GoldImport>('importGold', input, 'pageCount correctionCount missingFields { page xpath }'),
        );
        onProgress(0.5 + (0.5 * (index + 1)) / batches.length);
      }
    });
  }
  for (const { page, xpath } of results.flatMap((result) => result.missingFields)) {
    console.error(printable(`${page} shows no field at ${xpath}, so its answer was left out.`));
  }
  const sum = (count: 'pageCount' | 'correctionCount'): number =>
    results.reduce((total, result) => total + result[count], 0);
  console.log(`Pages: ${sum('pageCount')}. New corrections: ${sum('correctionCount')}.`);
}
