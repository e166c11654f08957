import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { batchState, cancelBatch, pendingPages, retryBatch } from '../../jobs/batches/batch-lifecycle.js';
import { enqueuePages } from '../../jobs/batches/enqueue-pages.js';
import { listBatchPages, type ListedPage } from '../../jobs/batches/list-batch-pages.js';
import type * as Rows from '../../store/generated/client.js';
import { JobState } from '../../store/generated/enums.js';
import { ConnectionArgs, pageById, pageByNumber, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { eventStream } from '../core/event-stream.js';
import { fromGlobalId, nodeLoader } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { loadPage } from '../pages/page.loaders.js';
import { Page } from '../pages/page.type.js';
import { BatchInput, BatchPagesArgs, EnqueuePagesInput } from './batch.input.js';
import { Batch, BatchConnection, BatchPage, BatchPageConnection, BatchPayload } from './batch.type.js';

type Result = PayloadOf<{ batch: Rows.Batch }>;

const loadBatch = nodeLoader('Batch', (db, ids) => db.batch.findMany({ where: { id: { in: ids } } }));

async function watchBatches(context: Context, id?: string | null): Promise<AsyncIterable<Rows.Batch>> {
  const load = ({ batchId }: { batchId: string }): Promise<Rows.Batch | null> => loadBatch(context, batchId);
  if (id == null) return eventStream(context, 'batch.updated', { load });
  const batchId = (await loadBatch.require(context, id)).id;
  return eventStream(context, 'batch.updated', {
    filter: (event) => event.batchId === batchId,
    load,
    catchUp: { name: 'batch.updated', batchId },
    isLast: (batch) => batch.finishedAt !== null,
  });
}

@Resolver(() => Batch)
export class BatchResolver {
  @Query(() => Batch, { nullable: true, description: 'A batch, by its id.' })
  batch(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<Rows.Batch | null> {
    return loadBatch.find(context, id);
  }

  @Query(() => BatchConnection, { description: 'Batches, newest first.' })
  batches(@Args(() => ConnectionArgs) args: ConnectionArgs, @Ctx() { db }: Context): Promise<Connection<Rows.Batch>> {
    return pageById(args, {
      find: (slice) => db.batch.findMany(slice),
      count: () => db.batch.count(),
      newestFirst: true,
    });
  }

  @Mutation(() => BatchPayload, {
    description: 'Extracts pages in the background, as far as robots.txt allows and at a rate that spares each host.',
  })
  enqueuePages(
    @Arg('input', () => EnqueuePagesInput) { pages }: EnqueuePagesInput,
    @Ctx() { services }: Context,
  ): Result {
    return payload(async () => ({ batch: await enqueuePages(services, pages) }));
  }

  @Mutation(() => BatchPayload, { description: 'Queues the `retryable` pages of a finished batch again.' })
  retryBatch(@Arg('input', () => BatchInput) { batchId }: BatchInput, @Ctx() { services }: Context): Result {
    return payload(async () => ({ batch: await retryBatch(services.store, fromGlobalId('Batch', batchId)) }));
  }

  @Mutation(() => BatchPayload, { description: 'Drops the pages of a batch that are not done yet.' })
  cancelBatch(@Arg('input', () => BatchInput) { batchId }: BatchInput, @Ctx() { services }: Context): Result {
    return payload(async () => ({ batch: await cancelBatch(services.store, fromGlobalId('Batch', batchId)) }));
  }

  @Subscription(() => Batch, {
    description: 'A batch, whenever its counts move. With `id`, it is sent at once too, and its end ends this.',
    subscribe: ({ args, context }) => watchBatches(context, args.id),
  })
  batchUpdated(
    @Root() batch: Rows.Batch,
    @Arg('id', () => ID, { nullable: true, description: 'One batch. Without it, every batch.' }) _id?: string,
  ): Rows.Batch {
    return batch;
  }

  @FieldResolver(() => JobState, { description: 'Where it stands. It is `FAILED` only if every page failed.' })
  state(@Root() batch: Rows.Batch): JobState {
    return batchState(batch);
  }

  @FieldResolver(() => Int, { description: 'How many pages are not done yet.' })
  pending(@Root() batch: Rows.Batch): number {
    return pendingPages(batch);
  }

  @FieldResolver(() => BatchPageConnection, { name: 'pages', description: 'Its pages, in the order given.' })
  batchPages(
    @Root() batch: Rows.Batch,
    @Args(() => BatchPagesArgs) args: BatchPagesArgs,
    @Ctx() { db }: Context,
  ): Promise<Connection<ListedPage>> {
    const where = { batchId: batch.id, state: args.state ?? undefined };
    return pageByNumber(args, 'position', {
      find: (slice) => listBatchPages(db, { ...slice, where: { ...where, ...slice.where } }),
      count: () => db.batchPage.count({ where }),
    });
  }
}

@Resolver(() => BatchPage)
export class BatchPageResolver {
  @FieldResolver(() => Page, { nullable: true, description: 'The stored page, once it has succeeded.' })
  async page(@Root() { pageId }: ListedPage, @Ctx() context: Context): Promise<Rows.Page | null> {
    return pageId === null ? null : loadPage(context, pageId);
  }
}
