import type { GraphQLResolveInfo } from 'graphql';
import { Arg, Ctx, Field, ID, Info, InterfaceType, Query, Resolver, Root } from 'type-graphql';
import { NotFoundError } from '../../common/errors.js';
import { toGlobalId } from '../../store/global-id.js';
import type { Context } from './context.js';
import { rowLoader, type FindRows, type Loader } from './loaders.js';

const GLOBAL_ID = /^([A-Za-z]+)_([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** The id of the row behind a client's id. Throws if it can't be that of a `type`. */
export function fromGlobalId(type: string, globalId: string): string {
  const [, named, id] = GLOBAL_ID.exec(globalId) ?? [];
  if (named !== type) throw notFound(type, globalId);
  return id!;
}

function notFound(type: string, globalId: string): NotFoundError {
  return new NotFoundError(`No ${type} has the id ${JSON.stringify(globalId.slice(0, 100))}.`);
}

/** Loads by a row's own id. Its methods take a client's id. */
interface NodeLoader<Row> extends Loader<Row | null> {
  find(context: Context, globalId: string): Promise<Row | null>;
  /** Throws NOT_FOUND where `find` gives null. */
  require(context: Context, globalId: string): Promise<Row>;
}

const nodeLoaders = new Map<string, NodeLoader<object>>();

/** Also lets `node(id:)` find the type. */
export function nodeLoader<Row extends { id: string }>(type: string, findRows: FindRows<Row>): NodeLoader<Row> {
  const load = rowLoader(findRows, (row) => row.id);
  const find = async (context: Context, globalId: string): Promise<Row | null> => {
    const [, named, id] = GLOBAL_ID.exec(globalId) ?? [];
    return named === type ? load(context, id!) : null;
  };
  const require = async (context: Context, globalId: string): Promise<Row> => {
    const row = await find(context, globalId);
    if (!row) throw notFound(type, globalId);
    return row;
  };
  const loader = Object.assign(load, { find, require });
  nodeLoaders.set(type, loader);
  return loader;
}

/** A type that implements this inherits its `id` field, which it makes from the `id` of the row. */
@InterfaceType({
  description: 'An object that `node` can fetch by its id.',
  resolveType: (node: { __typename: string }) => node.__typename,
})
export abstract class Node {
  @Field(() => ID, { name: 'id', description: 'Unique among all objects, and lasting.' })
  globalId(@Root() row: { id: string }, @Info() info: GraphQLResolveInfo): string {
    return toGlobalId(info.parentType.name, row.id);
  }
}

@Resolver()
export class NodeResolver {
  @Query(() => Node, { nullable: true, description: 'Any object, by its id.' })
  async node(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<object | null> {
    const type = GLOBAL_ID.exec(id)?.[1] ?? '';
    const row = await nodeLoaders.get(type)?.find(context, id);
    return row ? { ...row, __typename: type } : null;
  }
}
