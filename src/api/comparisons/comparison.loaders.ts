import { WITH_DOMAIN } from '../../registry/version.js';
import { Prisma } from '../../store/generated/client.js';
import { listLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

/** Reads the comparisons whose jobs have finished. */
export const FINISHED = {
  where: { summary: { not: Prisma.DbNull } },
  include: { domain: true, from: { include: WITH_DOMAIN }, to: { include: WITH_DOMAIN } },
} satisfies Prisma.ComparisonFindManyArgs;

export type ComparisonRow = Prisma.ComparisonGetPayload<typeof FINISHED>;

export const loadComparison = nodeLoader('Comparison', (db, ids) =>
  db.comparison.findMany({ ...FINISHED, where: { ...FINISHED.where, id: { in: ids } } }),
);

export const loadOutcomeCounts = listLoader(
  async (db, ids) => {
    const by = ['comparisonId' as const, 'outcome' as const];
    const groups = await db.answerChange.groupBy({ by, where: { comparisonId: { in: ids } }, _count: true });
    return groups.map(({ _count: count, ...group }) => ({ ...group, count }));
  },
  (group) => group.comparisonId,
);
