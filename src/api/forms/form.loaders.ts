import { listLoader, rowLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

export const loadForm = nodeLoader('Form', (db, ids) => db.form.findMany({ where: { id: { in: ids } } }));

export const loadFormsOfPage = listLoader(
  (db, ids) => db.form.findMany({ where: { pageId: { in: ids }, removedAt: null }, orderBy: { position: 'asc' } }),
  (form) => form.pageId,
);

export const loadElementCount = rowLoader(
  (db, ids) => db.$queryRaw<{ formId: string; count: number }[]>`
    SELECT "formId", count(*)::int FROM "Element" WHERE "formId" = ANY(${ids}::uuid[]) AND "removedAt" IS NULL
    GROUP BY "formId"`,
  (row) => row.formId,
);
