import type { BatchPage, Prisma } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

export type ListedPage = Omit<BatchPage, 'request' | 'secrets'> & { retryable: boolean };

/** Pages of one batch, without their requests, which are large, or their secrets. */
export async function listBatchPages(
  db: Transaction,
  query: Pick<Prisma.BatchPageFindManyArgs, 'where' | 'orderBy' | 'take'>,
): Promise<ListedPage[]> {
  const pages = await db.batchPage.findMany({ ...query, omit: { request: true, secrets: true } });
  const failed = pages.filter(({ state }) => state === 'FAILED').map(({ position }) => position);
  const where = { ...query.where, position: { in: failed }, request: { not: null } };
  const kept = new Set(
    (await db.batchPage.findMany({ where, select: { position: true } })).map((page) => page.position),
  );
  return pages.map((page) => ({ ...page, retryable: kept.has(page.position) }));
}
