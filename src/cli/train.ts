import { Option, type Command } from 'commander';
import { LABEL_ALGORITHMS, type Example, type LabelAlgorithm } from '../labels/types.js';
import { readExamples } from '../pipeline/examples.js';
import { checksumOf, writeModel, type Model } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import { trainLabelModel, trainTypeModel, type TrainingOptions } from '../pipeline/train-model.js';
import { modelOption, seedOption } from './options.js';
import { withProgress } from './progress.js';
import { printable } from './terminal.js';

interface Options extends Omit<TrainingOptions, 'models'> {
  out: string;
  model?: string[];
  algorithm?: LabelAlgorithm;
}

export function define(command: Command): void {
  command.description('Trains a model file for --model, or for import into a server.');
  defineKind(command.command('labels'), trainLabelModel)
    .description('Learns labels from gold files, and from pages through the labels that they declare.')
    .addOption(new Option('--algorithm <name>', 'how to learn').choices(LABEL_ALGORITHMS).default('ranker'));
  defineKind(command.command('types'), trainTypeModel).description('Learns field types from gold files.');
}

function defineKind(
  command: Command,
  train: (examples: Example[], options: TrainingOptions) => Promise<Model>,
): Command {
  return command
    .argument('<sources...>', 'gold files (.jsonl), HTML or MHTML files, folders of them, or URLs')
    .requiredOption('--out <file>', 'where to write the model')
    .option('--domain <name>', "the model's domain, whose shipped model it builds on if there is one", GENERIC_DOMAIN)
    .addOption(modelOption('a model to build on, or to read labels with, in place of the shipped one'))
    .option('--from-scratch', 'build on no model')
    .option('--description <text>', 'kept in the file')
    .addOption(seedOption())
    .action(async (sources: string[], { out, model: models, ...options }: Options) => {
      const examples = await withProgress('Reading', (onProgress) => readExamples(sources, onProgress));
      const model = await withProgress('Training', (onProgress) => train(examples, { ...options, models, onProgress }));
      await writeModel(out, model);
      const pages = `${examples.length} page${examples.length === 1 ? '' : 's'}`;
      console.error(
        printable(`Wrote ${out}: ${model.algorithm}, from ${pages}, checksum ${checksumOf(model).slice(0, 12)}.`),
      );
    });
}
