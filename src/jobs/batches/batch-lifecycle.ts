import { FormlexError, NotFoundError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import type { Batch, JobState } from '../../store/generated/client.js';
import type { Store, Transaction } from '../../store/store.js';
import { firstTurns } from './lanes.js';

type Tally = Partial<Pick<Batch, 'succeeded' | 'failed' | 'cancelled'>>;

export function pendingPages({ total, succeeded, failed, cancelled }: Batch): number {
  return total - succeeded - failed - cancelled;
}

/** A batch has failed only if every page has. */
export function batchState(batch: Batch): JobState {
  if (!batch.finishedAt) return pendingPages(batch) === batch.total ? 'QUEUED' : 'RUNNING';
  return batch.cancelled > 0 ? 'CANCELLED' : batch.succeeded === 0 ? 'FAILED' : 'SUCCEEDED';
}

export async function checkQueueHasRoom(db: Transaction, pages: number): Promise<void> {
  const [queue] = await db.$queryRaw<{ waiting: number }[]>`
    SELECT coalesce(sum(total - succeeded - failed - cancelled), 0)::int AS waiting FROM "Batch" WHERE "finishedAt" IS NULL`;
  checkLimit('queuedPages', queue!.waiting + pages);
}

/** Adds to a batch's counts, finishes it when no page is left, and tells of both. */
export async function tallyBatch(store: Store, tx: Transaction, batchId: string, more: Tally): Promise<Batch> {
  const { succeeded = 0, failed = 0, cancelled = 0 } = more;
  const [batch] = await tx.$queryRaw<[Batch]>`
    UPDATE "Batch" SET succeeded = succeeded + ${succeeded}, failed = failed + ${failed}, cancelled = cancelled + ${cancelled},
      "finishedAt" = CASE WHEN total = succeeded + failed + cancelled + ${succeeded + failed + cancelled} THEN now() END
    WHERE id = ${batchId}::uuid RETURNING *`;
  await store.events.publish(tx, { name: 'batch.updated', batchId });
  const { id: _id, createdAt: _createdAt, finishedAt, ...counts } = batch;
  if (finishedAt) await store.events.publish(tx, { name: 'batch.finished', batchId, ...counts });
  return batch;
}

/** Pages that are already stored stay. */
export function cancelBatch(store: Store, batchId: string): Promise<Batch> {
  return store.write(async (tx) => {
    const cancelled = await tx.$executeRaw`
      UPDATE "BatchPage" SET state = 'CANCELLED', request = NULL, secrets = NULL, "finishedAt" = now()
      WHERE "batchId" = ${batchId}::uuid AND state = 'QUEUED'`;
    if (cancelled > 0) return tallyBatch(store, tx, batchId, { cancelled });
    await requireBatch(tx, batchId);
    throw new FormlexError('ALREADY_FINISHED', "The batch can't be cancelled: it has finished.");
  });
}

/** Queues the failed pages of a finished batch again, but for those whose requests are not kept. */
export function retryBatch(store: Store, batchId: string): Promise<Batch> {
  return store.write(async (tx) => {
    const batch = await requireBatch(tx, batchId);
    if (!batch.finishedAt) throw new FormlexError('NOT_FINISHED', 'The batch is still running. Retry it once it ends.');
    const retried = await tx.$queryRaw<{ lane: number }[]>`
      UPDATE "BatchPage"
      SET state = 'QUEUED', attempts = 0, "notBefore" = NULL, "errorCode" = NULL, error = NULL, "finishedAt" = NULL
      WHERE "batchId" = ${batchId}::uuid AND state = 'FAILED' AND request IS NOT NULL RETURNING lane`;
    if (retried.length === 0) {
      const advice = 'A page that was malformed, or came with credentials, which are not kept, must be enqueued anew.';
      throw new FormlexError('NOTHING_TO_RETRY', `The batch has no failed page that can be retried. ${advice}`);
    }
    await checkQueueHasRoom(tx, retried.length);
    await store.queues.send(
      tx,
      'pages',
      firstTurns(
        batch,
        retried.map(({ lane }) => lane),
      ),
    );
    return tallyBatch(store, tx, batchId, { failed: -retried.length });
  });
}

async function requireBatch(tx: Transaction, id: string): Promise<Batch> {
  const batch = await tx.batch.findUnique({ where: { id } });
  if (!batch) throw new NotFoundError('There is no such batch.');
  return batch;
}
