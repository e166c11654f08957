import { InvalidArgumentError, type Command } from 'commander';
import { formatTable } from '../format-table.js';
import { printable } from '../terminal.js';
import { finishRelabelling } from './job-commands.js';
import { ModelClient, modelCommand, type ModelOptions } from './model-client.js';

const RELABEL = ['--relabel', "then label the domain's stored forms again"] as const;

interface MoveOptions extends ModelOptions {
  force?: boolean;
  relabel?: boolean;
}

export function defineAliasCommands(models: Command): void {
  modelCommand(models, 'promote <version>', 'make a version production, if it is no worse')
    .option('--force', 'promote it without asking the gate')
    .option(...RELABEL)
    .action(async (named: string, options: MoveOptions) => {
      const { id } = await new ModelClient(options).version(named);
      await moveProduction('promoteModelVersion', { modelVersionId: id, force: options.force }, options);
    });
  modelCommand(models, 'rollback', 'take back the last promotion')
    .option(...RELABEL)
    .action((options: MoveOptions) => moveProduction('rollbackModel', new ModelClient(options).target, options));
  modelCommand(models, 'alias <alias> <version>', 'point an alias at a version').action(setAlias);
  modelCommand(models, 'unalias <alias>', 'take an alias away').action(removeAlias);
  modelCommand(models, 'history', 'show who moved which alias and when')
    .option('--at <time>', 'show instead what was in production then, as 2027-01-31T09:00Z', parseTime)
    .action((options: ModelOptions & { at?: string }) =>
      options.at ? showLiveAt(options.at, options) : showHistory(options),
    );
}

interface Moved {
  model: { production: { name: string } | null; aliasHistory: { edges: { node: { note: string | null } }[] } };
  job: { id: string } | null;
}

async function moveProduction(mutation: string, input: object, options: MoveOptions): Promise<void> {
  const client = new ModelClient(options);
  const selection =
    'job { id } model { production { name } aliasHistory(alias: "production", first: 1) { edges { node { note } } } }';
  const { model, job } = await client.run<Moved>(mutation, { ...input, relabel: options.relabel }, selection);
  const note = model.aliasHistory.edges[0]?.node.note;
  if (note) console.log(printable(note));
  console.log(printable(`In production for ${options.domain}: ${model.production?.name ?? 'nothing'}.`));
  if (job) await finishRelabelling(client, { job });
  else if (options.kind !== 'tree') console.error('Stored forms keep their mappings until `formlex models relabel`.');
}

async function setAlias(alias: string, named: string, options: ModelOptions): Promise<void> {
  const client = new ModelClient(options);
  const { id, name } = await client.version(named);
  await client.run('setModelAlias', { modelVersionId: id, alias });
  console.log(printable(`${alias} points at ${name}.`));
}

async function removeAlias(alias: string, options: ModelOptions): Promise<void> {
  const client = new ModelClient(options);
  await client.run('removeModelAlias', { ...client.target, alias });
  console.log(printable(`Took away ${alias}.`));
}

interface Move {
  movedAt: string;
  alias: string;
  fromNumber: number | null;
  toNumber: number | null;
  reason: string;
  actor: string;
  note: string | null;
}

async function showHistory(options: ModelOptions): Promise<void> {
  const moves = await new ModelClient(options).list<Move>(
    'aliasHistory',
    'movedAt alias fromNumber toNumber reason actor note',
  );
  const named = (number: number | null): string => (number === null ? '-' : `v${number}`);
  const rows = moves.map(({ movedAt, alias, fromNumber, toNumber, reason, actor, note }) => {
    return [movedAt, alias, named(fromNumber), named(toNumber), reason.toLowerCase().replace('_', ' '), actor, note];
  });
  console.log(formatTable(['when', 'alias', 'from', 'to', 'why', 'who', 'gate'], rows));
}

async function showLiveAt(at: string, options: ModelOptions): Promise<void> {
  const { version } = await new ModelClient(options).model<{ version: { name: string } | null }>(
    'version(at: $at) { name }',
    '$at: DateTimeISO',
    { at },
  );
  console.log(
    printable(
      `In production for ${options.domain} at ${at}: ${version?.name ?? 'nothing, or a version since deleted'}.`,
    ),
  );
}

function parseTime(text: string): string {
  if (!/^\d{4}-\d\d-\d\d/.test(text) || Number.isNaN(Date.parse(text)))
    throw new InvalidArgumentError('Write it as 2027-01-31T09:00Z.');
  return new Date(text).toISOString();
}
