import { pipeline } from 'node:stream/promises';
import { Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import type { Command } from 'commander';
import { readBytes, writeWhole } from '../../common/files.js';
import { ServerClient, withServerOptions } from '../server-client.js';
import { printable } from '../terminal.js';
import { domainCommand, ModelClient, modelCommand, type ModelOptions } from './model-client.js';
import { withNotesOptions, type NotesOptions } from './version-commands.js';

interface ExportOptions extends ModelOptions {
  out?: string;
}

const OUT = ['--out <file>', 'where to write it, gzipped if the name ends in .gz (default: stdout)'] as const;

export function defineFileCommands(models: Command): void {
  modelCommand(models, 'export <version>', 'save a version as the file that --model reads')
    .requiredOption('--out <file>', 'where to write it')
    .action(exportVersion);
  withNotesOptions(withServerOptions(models.command('import <file>')))
    .description("register a model file as a domain's next version")
    .option('--domain <name>', 'the domain (default: the one that the file names)')
    .action(importVersion);

  domainCommand(models, 'export-gold', "write a domain's reviewed forms as gold, each with its snapshot")
    .option(...OUT)
    .action((options: ExportOptions) => exportLines('gold.jsonl', {}, options));
  domainCommand(
    models,
    'import-gold <gold.jsonl...>',
    'store the pages of gold files, and their answers as corrections',
  ).action(async (files: string[], options: ModelOptions) =>
    (await import('./import-gold.js')).importGold(files, options),
  );
  domainCommand(models, 'export-candidates [version]', "write each stored field's candidate labels with their features")
    .option(...OUT)
    .action(async (named = 'production', options: ExportOptions) => {
      const { id } = await new ModelClient({ ...options, kind: 'labels' }).version(named);
      await exportLines('candidates.jsonl', { version: id }, options);
    });
}

async function exportVersion(named: string, options: ModelOptions & { out: string }): Promise<void> {
  const client = new ModelClient(options);
  const { name, fileUrl } = await client.version<{ name: string; fileUrl: string }>(named, 'name fileUrl');
  await writeWhole(options.out, client.download(fileUrl));
  console.log(printable(`Saved ${name} as ${options.out}.`));
}

async function importVersion(path: string, options: ModelOptions & NotesOptions): Promise<void> {
  const { domain, description, tag: tags } = options;
  const file = (await readBytes(path)).toString('base64');
  const { modelVersion } = await new ModelClient(options).run<{ modelVersion: { name: string; kind: string } }>(
    'importModelVersion',
    { file, domain, description, tags },
    'modelVersion { name kind }',
  );
  console.log(printable(`Imported ${modelVersion.name} (${modelVersion.kind}).`));
}

async function exportLines(file: string, parameters: Record<string, string>, options: ExportOptions): Promise<void> {
  const { domain, out } = options;
  const lines = new ServerClient(options).download(`/files/${file}?${new URLSearchParams({ domain, ...parameters })}`);
  if (out === undefined) return pipeline(lines, process.stdout, { end: false });
  await writeWhole(out, /\.gz$/i.test(out) ? Readable.from(lines).compose(createGzip()) : lines);
}
