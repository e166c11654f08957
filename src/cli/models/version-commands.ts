import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../common/errors.js';
import { formatTable } from '../format-table.js';
import { printable } from '../terminal.js';
import { ASSESSMENT, figure, formatAssessment, type Assessment } from './assessment.js';
import { ModelClient, modelCommand, type ModelOptions } from './model-client.js';

interface Tag {
  key: string;
  value: string;
}

export interface NotesOptions {
  description?: string;
  tag?: Tag[];
}

export function withNotesOptions(command: Command): Command {
  const addTag = (text: string, tags: Tag[] = []): Tag[] => {
    const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (!key) throw new InvalidArgumentError('Write it as KEY=VALUE.');
    return [...tags, { key, value: value! }];
  };
  return command
    .option('--description <text>', 'what to say about the version')
    .option('--tag <key=value>', 'a tag; may be repeated', addTag);
}

export function defineVersionCommands(models: Command): void {
  modelCommand(models, 'list', "list a domain's versions").action(list);
  modelCommand(
    models,
    'show [version]',
    "show a version's figures, lineage and decision tree (default: production)",
  ).action(show);

  withNotesOptions(modelCommand(models, 'edit <version>', 'describe or tag a version'))
    .option('--remove-tag <keys...>', 'tags to take away')
    .action(edit);
  modelCommand(models, 'archive <version>', 'keep a version from being promoted').action(
    (named: string, options: ModelOptions) => update(named, options, 'Archived', { archived: true }),
  );
  modelCommand(models, 'restore <version>', 'take a version out of the archive').action(
    (named: string, options: ModelOptions) => update(named, options, 'Restored', { archived: false }),
  );
  modelCommand(models, 'delete <version>', 'delete a version that has no alias and made no stored mapping').action(
    remove,
  );
}

interface Listed {
  number: number;
  aliases: string[];
  origin: string;
  algorithm: string;
  metrics: { name: string; value: number }[];
  createdAt: string;
  archivedAt: string | null;
  description: string;
}

async function list(options: ModelOptions): Promise<void> {
  const client = new ModelClient(options);
  const versions = await client.list<Listed>(
    'versions',
    'number aliases origin algorithm metrics { name value } createdAt archivedAt description',
  );
  const rows = versions.map((version) => [
    `v${version.number}${version.archivedAt ? ' (archived)' : ''}`,
    version.aliases.join(', '),
    version.origin.toLowerCase(),
    version.algorithm,
    figure(version.metrics.find(({ name }) => name === 'f1')?.value),
    version.createdAt,
    version.description,
  ]);
  if (rows.length > 0)
    console.log(formatTable(['version', 'aliases', 'origin', 'algorithm', 'F1', 'created', 'description'], rows));
  const { production } = await client.model<{ production: { name: string } | null }>('production { name }');
  console.error(printable(`In production for ${options.domain}: ${production?.name ?? 'nothing'}.`));
}

interface Shown extends Record<string, unknown> {
  aliases: string[];
  tags: Tag[];
  parameters: { name: string; value: string }[];
  learned: { totalCount: number };
  heldOut: { totalCount: number };
  vocabulary: { simpsonIndex: number; terms: { totalCount: number } } | null;
  assessment: Assessment | null;
  decisionTree: string | null;
}

const PLAIN_FIELDS =
  'name description origin algorithm seed checksum parent: parentName base: baseName creator: createdBy created: createdAt archived: archivedAt credit';

async function show(named = 'production', options: ModelOptions): Promise<void> {
  const { aliases, tags, parameters, learned, heldOut, vocabulary, assessment, decisionTree, ...plain } =
    await new ModelClient(options).version<Shown>(
      named,
      `${PLAIN_FIELDS} aliases tags { key value } parameters { name value } decisionTree assessment { ${ASSESSMENT} }
    learned: sources(role: LEARNED) { totalCount } heldOut: sources(role: HELD_OUT) { totalCount }
    vocabulary { simpsonIndex terms { totalCount } }`,
    );
  const { name, ...facts } = {
    ...plain,
    aliases: aliases.join(', '),
    tags: tags.map(({ key, value }) => `${key}=${value}`).join(', '),
    parameters: parameters.map(({ name, value }) => `${name}=${value}`).join(', '),
    sources: assessment && `${learned.totalCount} learned from, ${heldOut.totalCount} held out`,
    vocabulary:
      vocabulary && `${vocabulary.terms.totalCount} stems, Simpson index ${vocabulary.simpsonIndex.toFixed(4)}`,
  } as Record<string, unknown>;
  const rows = Object.entries(facts).flatMap(([fact, value]) =>
    value === null || value === '' ? [] : [[fact, String(value)]],
  );
  console.log(formatTable(['name', String(name)], rows));
  if (assessment) console.log(`\n${formatAssessment(assessment)}`);
  if (decisionTree) console.log(`\n${printable(decisionTree)}`);
}

async function edit(named: string, options: ModelOptions & NotesOptions & { removeTag?: string[] }): Promise<void> {
  const { description, tag: tags, removeTag: removeTags } = options;
  if (description === undefined && !tags && !removeTags) {
    throw new InputError('Say what to change, with --description, --tag or --remove-tag.');
  }
  await update(named, options, 'Changed', { description, tags, removeTags });
}

async function update(named: string, options: ModelOptions, done: string, changes: object): Promise<void> {
  const client = new ModelClient(options);
  const { id, name } = await client.version(named);
  await client.run('updateModelVersion', { modelVersionId: id, ...changes });
  console.log(printable(`${done} ${name}.`));
}

async function remove(named: string, options: ModelOptions): Promise<void> {
  const client = new ModelClient(options);
  const { id, name } = await client.version(named);
  await client.run('deleteModelVersion', { modelVersionId: id }, '', 'ModelVersionInput');
  console.log(printable(`Deleted ${name}.`));
}
