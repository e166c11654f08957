import { isEmpty, scopeOf, type Filter, type Scope } from '../../catalog/pages/filters.js';
import type { Transaction } from '../../store/store.js';
import { pageById, type Connection, type Slice } from '../core/connection.js';
import { fromGlobalId } from '../core/node.js';
import type { CatalogArgs, MappingFilter } from './filter.input.js';

interface Table<Row, Where> {
  findMany(args: Omit<Slice<'id', string>, 'where'> & { where: Where }): Promise<Row[]>;
  count(args: { where: Where }): Promise<number>;
}

export interface Listing<Row, Where> {
  table: Table<Row, NoInfer<Where>>;
  whereOf(filter: Filter): Where;
  counter: Parameters<Scope['count']>[0];
}

/** A filtered list of pages, forms or elements. */
export async function catalogConnection<Row extends { id: string }, Where>(
  db: Transaction,
  args: CatalogArgs & { filter?: MappingFilter | null },
  { table, whereOf, counter }: Listing<Row, Where>,
): Promise<Connection<Row>> {
  const { modelVersionId, ...conditions } = args.filter ?? {};
  const filter = {
    ...conditions,
    versionId: modelVersionId == null ? null : fromGlobalId('ModelVersion', modelVersionId),
  };
  const scope = await scopeOf(db, args.domain);
  const where = { ...whereOf(filter), ...scope.where };
  return pageById(args, {
    find: (slice) => table.findMany({ ...slice, where: { ...where, ...slice.where } }),
    count: () => (isEmpty(filter) ? scope.count(counter) : table.count({ where })),
    newestFirst: args.newestFirst ?? false,
  });
}
