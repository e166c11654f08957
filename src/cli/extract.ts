import { once } from 'node:events';
import { Option, type Command } from 'commander';
import type { OnProgress } from '../common/progress.js';
import { Extractor } from '../pipeline/extractor.js';
import { GENERIC_DOMAIN, shippedModelFiles } from '../pipeline/shipped-models.js';
import { expandFolders, hostsOf, pageInputOf } from '../pipeline/sources.js';
import { modelOption } from './options.js';
import { withProgress } from './progress.js';
import { printable } from './terminal.js';

/** Only the one that is asked for is loaded, while the browser starts. */
const PAGE_FORMATS = {
  table: () => import('./page-formats/table.js'),
  jsonl: () => import('./page-formats/jsonl.js'),
  csv: () => import('./page-formats/csv.js'),
};

interface Options {
  format: keyof typeof PAGE_FORMATS;
  domain: string;
  model?: string[];
  explore: boolean;
  allowReads?: boolean;
}

export function define(command: Command): void {
  command
    .description('Labels the forms of pages. Needs no server and no database.')
    .argument('<sources...>', 'HTML or MHTML files, folders of them, or URLs')
    .addOption(new Option('--format <format>', 'what to print').choices(Object.keys(PAGE_FORMATS)).default('table'))
    .option('--domain <name>', 'whose shipped models to use', GENERIC_DOMAIN)
    .addOption(modelOption('a model of labels or types in place of the shipped one'))
    .option('--no-explore', "don't try radios, selects, tabs and disclosures to reveal more fields")
    .option('--allow-reads', 'while exploring, let the page make GET requests to its own site')
    .action(run);
}

async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

async function run(
  given: string[],
  { format: formatName, domain, model, explore, allowReads }: Options,
): Promise<void> {
  const domains = new Set(shippedModelFiles().map((file) => file.domain));
  if (!domains.has(domain) && !model) {
    const known = [...domains].join(' and ');
    console.error(printable(`formlex: Using ${GENERIC_DOMAIN}: models ship for ${known}, and none for "${domain}".`));
  }
  const sources = await expandFolders(given);
  const loading = PAGE_FORMATS[formatName]();
  const extractor = new Extractor({ domain, models: model, allowHosts: hostsOf(sources) });
  const work = async (onProgress?: OnProgress): Promise<void> => {
    let done = 0;
    for await (const outcome of extractor.extractAll(sources.map(pageInputOf), { explore, allowReads })) {
      const [source, { format }] = [sources[done]!, await loading];
      if (done++ === 0) await print(format.header);
      if ('error' in outcome) {
        process.exitCode = 1;
        console.error(printable(`formlex: ${source}: ${outcome.error.message}`));
      }
      await print('error' in outcome ? format.failure(source, outcome.error) : format.page(source, outcome.page));
      onProgress?.(done / sources.length);
    }
  };
  try {
    // On a terminal, the results themselves show the progress.
    await (process.stdout.isTTY || sources.length === 1 ? work() : withProgress('Extracting', work));
  } finally {
    await extractor.close();
  }
}
