import { ArgsType, Field, Int, ObjectType, Root, type ClassType } from 'type-graphql';
import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';

export const DEFAULT_PAGE_SIZE = 50;

@ArgsType()
export class ConnectionArgs {
  @Field(() => Int, {
    nullable: true,
    description: `How many to take from the start: ${DEFAULT_PAGE_SIZE} by default.`,
  })
  first?: number | null;

  @Field(() => String, { nullable: true, description: 'Only what comes after this cursor.' })
  after?: string | null;

  @Field(() => Int, { nullable: true, description: 'How many to take from the end, in place of `first`.' })
  last?: number | null;

  @Field(() => String, { nullable: true, description: 'Only what comes before this cursor.' })
  before?: string | null;
}

@ObjectType({ description: 'Where a page of a connection stands in the whole.' })
class PageInfo {
  @Field(() => Boolean, { description: 'Whether more comes after this page.' })
  hasNextPage!: boolean;

  @Field(() => Boolean, { description: 'Whether more comes before this page.' })
  hasPreviousPage!: boolean;

  @Field(() => String, { nullable: true, description: "The first edge's cursor." })
  startCursor!: string | null;

  @Field(() => String, { nullable: true, description: "The last edge's cursor." })
  endCursor!: string | null;
}

export interface Connection<Row> {
  edges: { node: Row; cursor: string }[];
  pageInfo: PageInfo;
  /** Called only if `totalCount` is asked for. */
  count(): number | Promise<number>;
}

/** The GraphQL types `{name}Connection` and `{name}Edge`. */
export function connectionType(name: string, nodeType: () => ClassType): ClassType {
  @ObjectType(`${name}Edge`, { description: `One ${name} of a connection.` })
  class Edge {
    @Field(nodeType, { description: `The ${name}.` })
    node!: object;

    @Field(() => String, { description: 'Its place, for `after` and `before`.' })
    cursor!: string;
  }

  @ObjectType(`${name}Connection`, { description: `A page of a list of ${name} objects.` })
  class ConnectionType {
    @Field(() => [Edge], { description: 'The items of this page.' })
    edges!: Edge[];

    @Field(() => PageInfo, { description: 'Where this page stands.' })
    pageInfo!: PageInfo;

    @Field(() => Int, { description: 'How many items there are on all pages.' })
    totalCount(@Root() connection: Connection<object>): number | Promise<number> {
      return connection.count();
    }
  }
  return ConnectionType;
}

/** Prisma's arguments for the rows of one page, by a unique column. Add your own conditions to `where`. */
export interface Slice<Column extends string, Key> {
  where: Record<Column, { gt?: Key; lt?: Key }>;
  orderBy: Record<Column, 'asc' | 'desc'>;
  take: number;
}

export interface Source<Row, Column extends string, Key> {
  find(slice: Slice<Column, Key>): Promise<Row[]>;
  count(): number | Promise<number>;
  newestFirst?: boolean;
}

/** Pages through rows by their ids, oldest first. A page costs the same wherever in the list it is. */
export function pageById<Row extends { id: string }>(
  args: ConnectionArgs,
  source: Source<Row, 'id', string>,
): Promise<Connection<Row>> {
  const parse = (text: string): string | undefined => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.exec(text)?.[0];
  return pageByColumn(args, 'id', parse, source);
}

/** Pages through rows by a column of whole numbers. */
export function pageByNumber<Column extends string, Row extends Record<Column, number>>(
  args: ConnectionArgs,
  column: Column,
  source: Source<Row, Column, number>,
): Promise<Connection<Row>> {
  return pageByColumn(args, column, (text) => (/^\d{1,9}$/.test(text) ? Number(text) : undefined), source);
}

/** Pages through a list of `total` items by their places in it. */
export async function pageByOffset<Item>(
  args: ConnectionArgs,
  total: number,
  slice: (start: number, end: number) => Item[] | Promise<Item[]>,
): Promise<Connection<Item>> {
  const page = await pageByNumber(args, 'index', {
    count: () => total,
    find: async ({ where: { index: range }, orderBy, take }) => {
      const [start, end] = [(range.gt ?? -1) + 1, Math.min(range.lt ?? Infinity, total)];
      const indexAt = (step: number): number => (orderBy.index === 'asc' ? start + step : end - 1 - step);
      return Array.from({ length: Math.min(take, end - start) }, (_, step) => ({ index: indexAt(step) }));
    },
  });
  const start = page.edges[0]?.node.index ?? 0;
  const items = await slice(start, start + page.edges.length);
  return { ...page, edges: items.map((node, at) => ({ node, cursor: page.edges[at]!.cursor })) };
}

/** Pages through rows by any unique column. `parseKey` gives undefined for what can't be one of its values. */
export async function pageByColumn<Column extends string, Key, Row extends Record<Column, Key>>(
  args: ConnectionArgs,
  column: Column,
  parseKey: (text: string) => Key | undefined,
  { find, count, newestFirst = false }: Source<Row, Column, Key>,
): Promise<Connection<Row>> {
  const size = pageSizeOf(args);
  const fromEnd = args.last != null;
  const [after, before] = [args.after, args.before].map((cursor) => keyOfCursor(cursor, parseKey));
  const rows = await find({
    where: { [column]: newestFirst ? { lt: after, gt: before } : { gt: after, lt: before } },
    orderBy: { [column]: fromEnd === newestFirst ? 'asc' : 'desc' },
    take: size + 1,
  } as Slice<Column, Key>);
  const hasMore = rows.length > size;
  const cursorOf = (row: Row): string => Buffer.from(String(row[column])).toString('base64url');
  const edges = rows.slice(0, size).map((node) => ({ node, cursor: cursorOf(node) }));
  if (fromEnd) edges.reverse();
  const pageInfo = {
    hasNextPage: fromEnd ? before !== undefined : hasMore,
    hasPreviousPage: fromEnd ? hasMore : after !== undefined,
    startCursor: edges[0]?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { edges, pageInfo, count };
}

export function pageSizeOf({ first, last }: ConnectionArgs): number {
  if (first != null && last != null) throw new InputError('Give `first` or `last`, not both.');
  const size = first ?? last ?? DEFAULT_PAGE_SIZE;
  if (size < 0) throw new InputError('`first` and `last` may not be negative.');
  checkLimit('connectionSize', size);
  return size;
}

function keyOfCursor<Key>(
  cursor: string | null | undefined,
  parse: (text: string) => Key | undefined,
): Key | undefined {
  if (cursor == null) return undefined;
  const key = parse(Buffer.from(cursor, 'base64url').toString());
  if (key === undefined) throw new InputError(`${JSON.stringify(cursor.slice(0, 100))} is not a cursor of this list.`);
  return key;
}
