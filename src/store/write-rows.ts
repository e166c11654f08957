import type { Prisma } from './generated/client.js';
import { storableJson } from './storable.js';
import type { Transaction } from './store.js';

/** By column. Every row of one call has the same columns. */
export type Row = Record<string, unknown>;

/** Inserts rows in one statement, ten times as fast as `createMany`. Ids come from `newId`, as Prisma makes none here. */
export async function insertRows(tx: Transaction, table: Prisma.ModelName, rows: Row[]): Promise<void> {
  await withRows(tx, table, rows, (columns, given) => insertion(table, columns, given));
}

/** As `insertRows`, but a row whose `key` is taken overwrites the columns that it has. */
export async function upsertRows(tx: Transaction, table: Prisma.ModelName, key: string[], rows: Row[]): Promise<void> {
  await withRows(tx, table, rows, (columns, given) => {
    const conflict = `ON CONFLICT (${key.map(quoted).join()}) DO UPDATE SET ${assignments(columns, key, 'excluded')}`;
    return `${insertion(table, columns, given)} ${conflict}`;
  });
}

/** Sets the given columns of the rows that `key` finds, in one statement. */
export async function updateRows(tx: Transaction, table: Prisma.ModelName, key: string[], rows: Row[]): Promise<void> {
  await withRows(tx, table, rows, (columns, given) => {
    const match = key.map((column) => `stored.${quoted(column)} = given.${quoted(column)}`).join(' AND ');
    return `UPDATE ${quoted(table)} AS stored SET ${assignments(columns, key, 'given')} FROM ${given} WHERE ${match}`;
  });
}

/** Names of tables and columns come from our code. Values travel as one JSON parameter, and are never part of the SQL. */
async function withRows(
  tx: Transaction,
  table: string,
  rows: Row[],
  statement: (columns: string[], given: string) => string,
): Promise<void> {
  if (rows.length === 0) return;
  const given = `json_populate_recordset(NULL::${quoted(table)}, $1::json) AS given`;
  await tx.$executeRawUnsafe(statement(Object.keys(rows[0]!), given), storableJson(rows.map(withBytesAsHex)));
}

function insertion(table: string, columns: string[], given: string): string {
  const names = columns.map(quoted).join();
  return `INSERT INTO ${quoted(table)} (${names}) SELECT ${names} FROM ${given}`;
}

function assignments(columns: string[], key: string[], source: string): string {
  const changed = columns.filter((column) => !key.includes(column)).map(quoted);
  return changed.map((column) => `${column} = ${source}.${column}`).join();
}

function quoted(name: string): string {
  return `"${name}"`;
}

function withBytesAsHex(row: Row): Row {
  let converted = row;
  for (const column in row) {
    const value = row[column];
    if (!ArrayBuffer.isView(value)) continue;
    const hex = Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('hex');
    converted = { ...converted, [column]: `\\x${hex}` };
  }
  return converted;
}
