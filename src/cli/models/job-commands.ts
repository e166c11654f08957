import type { Command } from 'commander';
import { allNodes, pageOf, type Page } from '../connection.js';
import { seedOption, wholeNumber } from '../options.js';
import { formatTable } from '../format-table.js';
import { printable } from '../terminal.js';
import { ASSESSMENT, figure, formatAssessment, type Assessment } from './assessment.js';
import { domainCommand, ModelClient, modelCommand, type ModelOptions } from './model-client.js';
import { withNotesOptions, type NotesOptions } from './version-commands.js';

interface Started {
  job: { id: string };
}

interface TrainOptions extends ModelOptions, NotesOptions {
  algorithm?: string;
  seed?: number;
  sample?: number;
  fromScratch?: boolean;
}

export function defineJobCommands(models: Command): void {
  withNotesOptions(modelCommand(models, 'train', "train a domain's next version from its stored data"))
    .option('--algorithm <name>', "for labels, ranker or labelex (default: production's)")
    .addOption(seedOption())
    .option('--sample <pages>', 'how many pages with no correction to read at most', wholeNumber)
    .option('--from-scratch', "learn from the domain's data alone")
    .action(train);
  modelCommand(models, 'compare <version>', 'show the figures of two versions, and every answer that differs')
    .option('--with <version>', 'the version to compare it with', 'production')
    .action(compare);
  domainCommand(models, 'relabel', "label a domain's stored forms again with its production versions").action(
    async (options: ModelOptions) => {
      const client = new ModelClient(options);
      await finishRelabelling(
        client,
        await client.run<Started>('relabelDomain', { domain: options.domain }, 'job { id }'),
      );
    },
  );
}

async function train(options: TrainOptions): Promise<void> {
  const { algorithm, seed, sample, fromScratch, description, tag: tags } = options;
  const client = new ModelClient(options);
  const { job } = await client.run<Started>(
    'trainModel',
    { ...client.target, algorithm, seed, sample, fromScratch, description, tags },
    'job { id }',
  );
  const { modelVersion } = await client.finish<{
    modelVersion: { name: string; number: number; assessment: Assessment };
  }>('Training', job, `modelVersion { name number assessment { ${ASSESSMENT} } }`);
  console.log(`Trained ${printable(modelVersion.name)}. ${formatAssessment(modelVersion.assessment)}`);
  console.error(
    `\nIt is not live until it is promoted: see \`formlex models compare\` and \`formlex models promote\`.`,
  );
}

interface Compared {
  id: string;
  sourceCount: number;
  fromAssessment: Assessment;
  toAssessment: Assessment;
}

interface Change {
  item: string;
  element: {
    name: string | null;
    form: { page: { key: string | null; url: string | null; fileName: string | null; title: string } };
  } | null;
  aspect: string;
  before: string | null;
  after: string | null;
  outcome: string;
}

async function compare(named: string, options: ModelOptions & { with: string }): Promise<void> {
  const client = new ModelClient(options);
  const [from, to] = [await client.version(options.with), await client.version(named)];
  const { job } = await client.run<Started>(
    'compareModelVersions',
    { domain: options.domain, fromVersionId: from.id, toVersionId: to.id },
    'job { id }',
  );
  const selection = `comparison { id sourceCount fromAssessment { ${ASSESSMENT} } toAssessment { ${ASSESSMENT} } }`;
  const { id, sourceCount, fromAssessment, toAssessment } = (
    await client.finish<{ comparison: Compared }>('Comparing', job, selection)
  ).comparison;

  console.log(printable(toAssessment.note));
  const f1Before = new Map(fromAssessment.slices.map(({ name, f1 }) => [name, f1]));
  const figures = toAssessment.slices.map(({ name, answers, f1 }) => [
    name,
    answers,
    figure(f1Before.get(name)),
    figure(f1),
  ]);
  if (figures.length > 0)
    console.log(`\n${formatTable(['slice', 'answers', `F1 of ${from.name}`, `F1 of ${to.name}`], figures)}`);

  const page = pageOf(
    'changes',
    'item aspect before after outcome element { name form { page { key url fileName title } } }',
  );
  const query = `query ($id: ID!, $after: String) { comparison(id: $id) { ${page} } }`;
  const changes = await allNodes(
    async (after) => (await client.query<{ comparison: { page: Page<Change> } }>(query, { id, after })).comparison,
  );
  console.log(
    `\nAnswers that differ: ${changes.length}. ${options.kind === 'tree' ? 'Documents' : 'Forms'} compared: ${sourceCount}.`,
  );
  if (changes.length > 0)
    console.log(`\n${formatTable(['page', 'field', 'aspect', from.name, to.name, 'outcome'], changes.map(rowOf))}`);
}

function rowOf({ element, item, aspect, before, after, outcome }: Change): (string | null)[] {
  const page = element?.form.page;
  const verdict = outcome === 'UNKNOWN' ? '' : outcome.toLowerCase().replace('_', ' ');
  return [
    page ? (page.key ?? page.url ?? page.fileName ?? page.title) : '',
    element?.name ?? item,
    aspect,
    before ?? '(none)',
    after ?? '(none)',
    verdict,
  ];
}

export async function finishRelabelling(client: ModelClient, { job }: Started): Promise<void> {
  const { relabelledPages } = await client.finish<{ relabelledPages: number }>('Labelling', job, 'relabelledPages');
  console.log(`Pages labelled again: ${relabelledPages}.`);
}
