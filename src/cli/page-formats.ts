import { toCsv, type Cell } from '../common/csv.js';
import type { FormlexError } from '../common/errors.js';
import type { ExtractedField, ExtractedForm, ExtractedPage } from '../pipeline/analyse.js';
import type { UnexploredReason } from '../snapshot/types.js';
import { formatTable, jsonLine, printable } from './terminal.js';

/** A way to print what `formlex extract` finds. */
interface PageFormat {
  header: string;
  page(source: string, page: ExtractedPage): string;
  failure(source: string, error: FormlexError): string;
}

const jsonl: PageFormat = {
  header: '',
  page: (source, page) => jsonLine({ source, ...page }),
  failure: (source, { message, code }) => jsonLine({ source, error: message, code }),
};

const FORM_COLUMNS = ['action', 'method', 'purpose'] as const;
const FIELD_COLUMNS = [
  'name',
  'id',
  'value',
  'kind',
  'label',
  'group',
  'hint',
  'required',
  'confidence',
  'type',
  'typeConfidence',
  'xpath',
  'selector',
] as const;

const csvRows = (rows: Cell[][]): string =>
  toCsv(rows.map((row) => row.map((cell) => (typeof cell === 'string' ? printable(cell) : cell))));

const csv: PageFormat = {
  header: csvRows([['source', 'form', ...FORM_COLUMNS, ...FIELD_COLUMNS]]),
  page: (source, { forms }) =>
    csvRows(
      forms.flatMap((form, index) =>
        form.fields.map((field) => [
          source,
          index + 1,
          ...FORM_COLUMNS.map((column) => form[column]),
          ...FIELD_COLUMNS.map((column) => field[column]),
        ]),
      ),
    ),
  failure: () => '',
};

const UNEXPLORED: Record<UnexploredReason, string> = {
  'not-explored': '',
  'state-budget': 'There may be more fields: exploring reached its limit of states.\n',
  'time-budget': 'There may be more fields: exploring reached its limit of time.\n',
  'network-blocked': 'There may be more fields: the page asked for the network while explored. See --allow-reads.\n',
};

const TABLE_COLUMNS: [title: string, cell: (field: ExtractedField) => string | null][] = [
  ['FIELD', ({ name, id, value }) => `${name || id || '(unnamed)'}${value ? `=${value}` : ''}`],
  ['KIND', (field) => field.kind],
  ['LABEL', (field) => `${field.label ?? '(none)'}${field.required ? ' *' : ''}`],
  ['CONF.', (field) => field.confidence.toFixed(2)],
  ['GROUP', (field) => field.group],
  ['TYPE', (field) => field.type],
  ['HINT', (field) => field.hint],
  ['SHOWN BY', (field) => field.steps.map((step) => step.text).join(' > ')],
];

function formTable(form: ExtractedForm, index: number): string {
  const target = form.implied ? 'no form element' : `${form.method} ${form.action ?? ''}`.trim();
  const columns = TABLE_COLUMNS.filter(([, cell]) => form.fields.some(cell));
  const rows = form.fields.map((field) => columns.map(([, cell]) => cell(field)));
  const titles = columns.map(([title]) => title);
  return `${printable(`Form ${index + 1}: ${form.purpose}, ${target}`)}\n${formatTable(titles, rows)}\n`;
}

const table: PageFormat = {
  header: '',
  page: (source, { forms, unexplored }) =>
    `${printable(source)}\n${forms.map(formTable).join('\n') || 'No form.\n'}` +
    `${unexplored.map((reason) => UNEXPLORED[reason]).join('')}\n`,
  failure: () => '',
};

export const PAGE_FORMATS = { table, jsonl, csv };
export type PageFormatName = keyof typeof PAGE_FORMATS;
