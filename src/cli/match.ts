import { Option, type Command } from 'commander';
import { z } from 'zod';
import { toCsv } from '../common/csv.js';
import { InputError } from '../common/errors.js';
import { readJsonl, readText } from '../common/files.js';
import { parseJson, validate } from '../common/validate.js';
import { CORRESPONDENCE_COLUMNS, correspondenceRow, correspondencesToCsv } from '../matching/correspondences-csv.js';
import { fieldListSchema, type ListedField } from '../matching/field-list.js';
import { matchFields, type Correspondence } from '../matching/match-fields.js';
import { conceptNamesOf, recordSchema, type MatchRecord } from '../matching/match-records.js';
import { withTypes } from '../matching/types/with-types.js';
import { readModel } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN, shippedModelPath } from '../pipeline/shipped-models.js';
import { hostsOf, isUrl, pageInputOf } from '../pipeline/sources.js';
import { wholeNumber } from './options.js';
import { formatTable } from './format-table.js';
import { jsonLine } from './terminal.js';

const FORMATS = ['table', 'jsonl', 'csv'] as const;
const TABLE_COLUMNS = ['left', '', 'right', 'score', 'evidence'];
const SHOWN_EVIDENCE = new Set(['meaning', 'label', 'name', 'values', 'type', 'kind']);

type Format = (typeof FORMATS)[number];

interface Options {
  format?: Format;
  top: number;
  domain?: string;
  explore: boolean;
}

type Match = Correspondence<ListedField>;

export function define(command: Command): void {
  command
    .description('Matches the fields of two forms, or of each pair of forms in a file. Needs no server.')
    .argument('<left>', 'a page (file or URL), a .json list of fields, or alone a .jsonl or .jsonl.gz file of forms')
    .argument('[right]', 'the page or list to match it with')
    .addOption(new Option('--format <format>', 'default: a table for two forms, jsonl for a file').choices(FORMATS))
    .option('--top <k>', "also give each left field's k best partners, assigned or not", wholeNumber, 0)
    .option('--domain <name>', 'whose shipped models label and type the fields')
    .option('--no-explore', "don't try radios, selects, tabs and disclosures to reveal more fields")
    .action((left: string, right: string | undefined, options: Options) =>
      right === undefined ? matchFile(left, options) : matchTwo([left, right], options),
    );
}

async function matchTwo(sources: [string, string], options: Options): Promise<void> {
  const [left, right] = await readSides(sources, options);
  const matches = matchFields(left!, right!, { top: options.top });
  if (options.format === 'csv') process.stdout.write(correspondencesToCsv(matches));
  else if (options.format === 'jsonl')
    process.stdout.write(jsonLine({ left: sources[0], right: sources[1], ...jsonOf(matches) }));
  else console.log(matches.length > 0 ? formatTable(TABLE_COLUMNS, matches.map(tableRow)) : 'No fields correspond.');
}

const listFileSchema = z.preprocess(
  (json) => (Array.isArray(json) ? { fields: json } : json),
  z.object({ fields: fieldListSchema }),
);

/** A page's side is the fields of all its forms, which go by their XPaths. */
async function readSides(sources: string[], { domain, explore }: Options): Promise<ListedField[][]> {
  const { Extractor } = await import('../pipeline/extractor.js');
  const extractor = new Extractor({ domain, allowHosts: hostsOf(sources) });
  const read = async (source: string): Promise<ListedField[]> => {
    if (!isUrl(source) && /\.json$/i.test(source)) {
      const { fields } = validate(listFileSchema, parseJson(await readText(source), source), source);
      return (await typerOf(domain))(fields);
    }
    if (/\.jsonl(\.gz)?$/i.test(source)) throw new InputError(`Give ${source} alone: it holds both sides.`);
    const { forms } = await extractor.extract(pageInputOf(source), { explore });
    if (forms.length === 0) throw new InputError(`${source} has no form fields.`);
    return forms.flatMap(({ fields }) => fields.map((field) => ({ ...field, id: field.xpath })));
  };
  try {
    return [await read(sources[0]!), await read(sources[1]!)];
  } finally {
    await extractor.close();
  }
}

async function typerOf(domain = GENERIC_DOMAIN): Promise<(fields: ListedField[]) => ListedField[]> {
  const { data } = await readModel(shippedModelPath('FIELD_TYPES', domain), 'FIELD_TYPES');
  return (fields) => withTypes(fields, data);
}

async function matchFile(path: string, { format = 'jsonl', top, domain }: Options): Promise<void> {
  if (isUrl(path) || /\.(x?html?|mht(ml)?)$/i.test(path))
    throw new InputError(`Give a second page to match ${path} with.`);
  const records = await readJsonl(path, recordSchema);
  if (records.length === 0) throw new InputError(`${path} is empty. Give it a pair of forms on each line.`);
  const isPair = ({ left, right }: MatchRecord): boolean => Boolean(left && right);
  if (records.some(isPair) && !records.every(isPair)) {
    throw new InputError(`${path} mixes pairs of forms with single forms. Put each kind in a file of its own.`);
  }
  const type = await typerOf(domain);
  for (const form of records.flatMap((record) => [record, record.left, record.right])) {
    if (form?.fields) form.fields = type(form.fields);
  }
  if (records.every(isPair)) printPairs(records, format, top);
  else printConcepts(records, format);
}

function printPairs(records: MatchRecord[], format: Format, top: number): void {
  const results = records.map(({ id, left, right }, index) => ({
    id: id ?? index,
    matches: matchFields(left!.fields, right!.fields, { top }),
  }));
  const rowsBy = <Row extends unknown[]>(row: (match: Match) => Row): [string | number, ...Row][] =>
    results.flatMap(({ id, matches }) => matches.map((match): [string | number, ...Row] => [id, ...row(match)]));
  if (format === 'csv')
    process.stdout.write(toCsv([['pair', ...CORRESPONDENCE_COLUMNS], ...rowsBy(correspondenceRow)]));
  else if (format === 'table') console.log(formatTable(['pair', ...TABLE_COLUMNS], rowsBy(tableRow)));
  else for (const { id, matches } of results) process.stdout.write(jsonLine({ id, ...jsonOf(matches) }));
}

function printConcepts(records: MatchRecord[], format: Format): void {
  const names = conceptNamesOf(records);
  const results = records.map((record, index) => ({ id: record.id ?? index, concepts: names.get(record)! }));
  const header = ['form', 'field', 'label', 'concept'];
  const rows = results.flatMap(({ id, concepts }, index) =>
    records[index]!.fields!.map((field, place) => [id, field.id, field.label ?? null, concepts[place] ?? null]),
  );
  if (format === 'csv') process.stdout.write(toCsv([header, ...rows]));
  else if (format === 'table') console.log(formatTable(header, rows));
  else for (const result of results) process.stdout.write(jsonLine(result));
}

function jsonOf(matches: Match[]): object {
  const brief = ({ id, name, label }: ListedField): object => ({ id, name, label });
  return {
    matches: matches.filter(({ assigned }) => assigned).map(({ left, right }) => [left.id, right.id]),
    correspondences: matches.map(({ left, right, verdict: _verdict, ...rest }) => ({
      left: brief(left),
      right: brief(right),
      ...rest,
    })),
  };
}

function tableRow({ left, right, assigned, score, evidence }: Match): string[] {
  const caption = ({ id, group, label, name }: ListedField): string =>
    [[group, label].filter(Boolean).join(' › '), name && `(${name})`].filter(Boolean).join(' ') || String(id);
  const telling = evidence.filter(({ name, value }) => Math.abs(value) >= 0.5 && SHOWN_EVIDENCE.has(name));
  const reasons = telling.map(({ name, value }) => (value > 0 ? name : `not ${name}`));
  return [caption(left), assigned ? '=' : '?', caption(right), score.toFixed(2), reasons.join(', ')];
}
