import type { ExtractedField, ExtractedForm } from '../../pipeline/analyse.js';
import type { UnexploredReason } from '../../snapshot/types.js';
import { formatTable } from '../format-table.js';
import { printable } from '../terminal.js';
import type { PageFormat } from './page-format.js';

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

export const format: PageFormat = {
  header: '',
  page: (source, { forms, unexplored }) =>
    `${printable(source)}\n${forms.map(formTable).join('\n') || 'No form.\n'}` +
    `${unexplored.map((reason) => UNEXPLORED[reason]).join('')}\n`,
  failure: () => '',
};
