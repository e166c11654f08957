import DataLoader from 'dataloader';
import { groupBy } from '../../common/collections.js';
import { checkLimit } from '../../common/limits.js';
import type { Services } from '../../jobs/services.js';
import type { Transaction } from '../../store/store.js';
import type { Context } from './context.js';

/** Loads that are asked for together become one query. */
export type Loader<Value> = (context: Context, key: string) => Promise<Value>;

export type FindRows<Row> = (db: Transaction, keys: string[], services: Services) => Promise<Row[]>;

/** The rows that have a key, in the order that `find` gives them. */
export function listLoader<Row>(find: FindRows<Row>, keyOf: (row: Row) => string): Loader<Row[]> {
  const loaders = new WeakMap<Context, DataLoader<string, Row[]>>();
  const create = ({ db, services }: Context): DataLoader<string, Row[]> => {
    const loadAll = async (keys: readonly string[]): Promise<Row[][]> => {
      const groups = groupBy(await find(db, [...new Set(keys)], services), keyOf);
      return keys.map((key) => groups.get(key) ?? []);
    };
    // Nothing is cached, so that a second mutation or a subscription's next event sees what has changed.
    return new DataLoader(loadAll, { cache: false });
  };
  return async (context, key) => {
    if (!loaders.has(context)) loaders.set(context, create(context));
    const rows = await loaders.get(context)!.load(key);
    countRows(context, rows.length);
    return rows;
  };
}

export function rowLoader<Row>(find: FindRows<Row>, keyOf: (row: Row) => string): Loader<Row | null> {
  const load = listLoader(find, keyOf);
  return async (context, key) => (await load(context, key))[0] ?? null;
}

/** A query's estimated cost assumes lists of a usual length. This holds when they are far longer. */
export function countRows(context: Context, rows: number): void {
  checkLimit('queryRows', (context.rows += rows));
}
