import { Option, type Command } from 'commander';
import { getOrInsert } from '../common/collections.js';
import { FormlexError } from '../common/errors.js';
import { readText } from '../common/files.js';
import { rounded } from '../common/rounded.js';
import { parseJson, validate } from '../common/validate.js';
import { readModel, writeModel } from '../pipeline/model-file.js';
import type { Decoding } from '../trees/crf/types.js';
import { listDocuments, readTreeExamples } from '../trees/document-files.js';
import { labelTree, type TreeLabelling } from '../trees/label.js';
import { treeRulesSchema } from '../trees/model.js';
import { pathMappingOf } from '../trees/path-mapping.js';
import { recordOf } from '../trees/record.js';
import { targetXmlOf } from '../trees/target-xml.js';
import { trainTree, type TreeOptions } from '../trees/train.js';
import { withProgress } from './progress.js';
import { jsonLine, printable } from './terminal.js';

interface TrainFlags extends Required<Pick<TreeOptions, 'featureSet' | 'cliques'>> {
  out: string;
  rules?: string;
  domain: string;
  description: string;
}

interface LabelFlags {
  model: string;
  format: keyof typeof OUTPUTS | 'mapping';
  decoding: Decoding;
}

/** What a document's line holds besides its id. */
const OUTPUTS = {
  nodes: ({ nodes }: TreeLabelling) => ({
    labels: Object.fromEntries(nodes.map(({ path, label }) => [path, label])),
    confidence: Object.fromEntries(nodes.map(({ path, confidence }) => [path, rounded(confidence)])),
  }),
  records: (labelling: TreeLabelling) => ({ record: recordOf(labelling) }),
  xml: (labelling: TreeLabelling) => ({ xml: targetXmlOf(labelling) }),
};

export function define(command: Command): void {
  command.description('Trains and applies models that label the nodes of XML and HTML documents.');
  command
    .command('train')
    .description('learn from documents with "labels" (XPaths) or "values" (wanted texts)')
    .argument(
      '<documents...>',
      '.jsonl or .jsonl.gz files; or XML and HTML files or folders, page.json beside page.html',
    )
    .requiredOption('--out <file>', 'where to write the model')
    .option('--rules <file>', 'JSON: features as XPaths, and forbidden combinations of labels')
    .addOption(choice('--feature-set <name>', "the last two are the XCRF paper's", 'full', 'attributes', 'structure'))
    .addOption(choice('--cliques <largest>', 'which labels depend on each other', 'triangles', 'edges', 'nodes'))
    .option('--domain <name>', "the model's domain in a registry", 'generic')
    .option('--description <text>', 'kept in the model file', '')
    .action(train);
  command
    .command('label')
    .description('print a line of JSON for each document')
    .argument('<documents...>', '.jsonl or .jsonl.gz files, XML and HTML files, or folders')
    .requiredOption('--model <file>', 'from `formlex tree train`')
    .addOption(choice('--format <name>', 'mapping gives a line for each source', 'nodes', 'records', 'xml', 'mapping'))
    .addOption(
      choice('--decoding <aim>', 'aim at the most right nodes, or at a wholly right document', 'nodes', 'document'),
    )
    .action(label);
}

/** The first choice is the default. */
function choice(flags: string, description: string, ...choices: string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

async function train(
  paths: string[],
  { out, rules: rulesPath, featureSet, cliques, domain, description }: TrainFlags,
): Promise<void> {
  const rules = rulesPath ? validate(treeRulesSchema, parseJson(await readText(rulesPath), rulesPath), rulesPath) : {};
  const examples = await readTreeExamples(paths);
  const parameters = { featureSet, cliques };
  const data = await withProgress('Training', (onProgress) =>
    trainTree(examples, { ...parameters, rules, onProgress }),
  );
  await writeModel(out, {
    kind: 'TREE',
    domain,
    algorithm: 'xcrf',
    parameters,
    seed: 0,
    description,
    credit: '',
    data,
  });
  console.error(printable(`Wrote ${out}. Documents: ${examples.length}. Labels: ${data.habits.length}.`));
}

async function label(paths: string[], { model: modelPath, format, decoding }: LabelFlags): Promise<void> {
  const { data: model } = await readModel(modelPath, 'TREE');
  const sources = new Map<string | null, TreeLabelling[]>();
  for (const path of paths) {
    for (const { id, source, load } of await listDocuments(path)) {
      try {
        const labelling = labelTree(await load(), model, { decoding });
        if (format === 'mapping') getOrInsert(sources, source ?? null, () => []).push(labelling);
        else print({ id, ...OUTPUTS[format](labelling) });
      } catch (error) {
        if (!(error instanceof FormlexError)) throw error;
        print({ id, error: error.message });
        console.error(printable(`formlex: ${id}: ${error.message}`));
        process.exitCode = 1;
      }
    }
  }
  for (const [source, labellings] of sources) {
    print({
      source,
      mapping: pathMappingOf(labellings).map((row) => ({ ...row, confidence: rounded(row.confidence) })),
    });
  }
}

function print(line: object): void {
  process.stdout.write(jsonLine(line));
}
