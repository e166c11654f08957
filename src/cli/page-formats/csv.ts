import { toCsv, type Cell } from '../../common/csv.js';
import { printable } from '../terminal.js';
import type { PageFormat } from './page-format.js';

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

export const format: PageFormat = {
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
