import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | boolean | null | undefined;

/** Rows of CSV in which no text is a formula to a spreadsheet. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, { escape_formulas: true, quoted_match: /[\r;\t]/, cast: { boolean: String } });
}
