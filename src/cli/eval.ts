import type { Command } from 'commander';
import { InputError } from '../common/errors.js';
import { evaluateForms, evaluateTrees, type Evaluation } from '../pipeline/evaluate.js';
import { readExamples } from '../pipeline/examples.js';
import { readModel } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import { readTreeExamples } from '../trees/document-files.js';
import { modelOption, wholeNumber } from './options.js';
import { withProgress } from './progress.js';
import { formatTable } from './format-table.js';
import { jsonLine, percent } from './terminal.js';

interface Options {
  domain: string;
  model?: string[];
  misses: number;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description('Gives precision, recall, F1, calibration and the misses, for a model of any kind.')
    .argument('<gold...>', 'gold files; or pages and folders, which are scored on the labels that they declare')
    .addOption(modelOption('the model to score in place of the shipped one'))
    .option('--domain <name>', 'whose shipped models to score', GENERIC_DOMAIN)
    .option('--misses <count>', 'how many misses to list', wholeNumber, 20)
    .option('--json', 'print every figure and every miss as JSON')
    .action(async (gold: string[], options: Options) => {
      const evaluation = await evaluate(gold, options);
      if (Object.keys(evaluation.slices).length === 0) {
        throw new InputError('There is nothing to score: no field has a known label or type.');
      }
      process.stdout.write(options.json ? jsonLine(evaluation) : report(evaluation, options.misses));
    });
}

async function evaluate(gold: string[], { domain, model: files = [] }: Options): Promise<Evaluation> {
  const models = await Promise.all(files.map((file) => readModel(file)));
  const [only] = models;
  if (only?.kind === 'TREE' && models.length === 1) return evaluateTrees(await readTreeExamples(gold), only.data);
  return evaluateForms(await withProgress('Reading', (onProgress) => readExamples(gold, onProgress)), {
    domain,
    models,
  });
}

function report({ slices, misses }: Evaluation, shown: number): string {
  const figures = Object.entries(slices)
    .filter(([, { wanted, given }]) => wanted + given > 0)
    .map(([name, { items, precision, recall, f1, calibrationError }]) => {
      return [name, items, percent(precision), percent(recall), percent(f1), calibrationError?.toFixed(3) ?? ''];
    });
  const table = formatTable(['SLICE', 'ITEMS', 'PRECISION', 'RECALL', 'F1', 'CALIBRATION ERROR'], figures);
  const listed = misses.slice(0, shown).map(({ source, xpath, what, wanted, given, confidence }) => {
    return [what, wanted ?? '(none)', given ?? '(none)', confidence?.toFixed(2) ?? '', source, xpath];
  });
  if (listed.length === 0) return `${table}\n`;
  const list = formatTable(['WHAT', 'WANTED', 'GIVEN', 'CONF.', 'SOURCE', 'XPATH'], listed);
  return `${table}\n\n${listed.length} of ${misses.length} misses:\n${list}\n`;
}
