import { FormlexError, NotFoundError } from '../../common/errors.js';
import { GENERIC_DOMAIN } from '../../pipeline/shipped-models.js';
import { requireDomain } from '../../store/ensure-domain.js';
import type { Store, Transaction } from '../../store/store.js';
import { lockSchema } from '../concepts/lock-schema.js';

const PAGES_A_TRANSACTION = 200;

export interface DeletedPage {
  domainId: string;
  /** The domain's concepts were made from it too, and hold its words until they are built again. */
  wasPlaced: boolean;
}

/** With its snapshots, pictures, forms, mappings and corrections. */
export function deletePage(store: Store, pageId: string): Promise<DeletedPage> {
  return store.write(async (tx) => {
    const page = await tx.page.findUnique({ where: { id: pageId }, select: { domainId: true } });
    // Work on the concepts that has read the page must not be stored after it is gone.
    if (page) await lockSchema(tx, page.domainId);
    const placed = await tx.form.count({
      where: { pageId, OR: [{ signature: { not: null } }, { elements: { some: { membership: { isNot: null } } } }] },
    });
    if (!page || (await deletePages(tx, [pageId])) === 0) throw new NotFoundError('There is no such page.');
    return { domainId: page.domainId, wasPlaced: placed > 0 };
  });
}

/** With all that it holds. Its pages go a few at a time, so that other writes get their turns. Gives its id. */
export async function deleteDomain(store: Store, name: string): Promise<string> {
  if (name === GENERIC_DOMAIN) {
    const reason = 'every other domain falls back on its models. Its pages can be deleted one by one';
    throw new FormlexError('IN_USE', `The domain "${name}" can't be deleted: ${reason}.`);
  }
  const domain = await requireDomain(store.db, name);
  const deleteSome = async (tx: Transaction): Promise<boolean> => {
    const some = { where: { domainId: domain.id }, select: { id: true }, take: PAGES_A_TRANSACTION };
    const ids = (await tx.page.findMany(some)).map(({ id }) => id);
    await deletePages(tx, ids);
    if (ids.length < PAGES_A_TRANSACTION) await tx.domain.deleteMany({ where: { id: domain.id } });
    return ids.length === PAGES_A_TRANSACTION;
  };
  while (await store.write(deleteSome));
  await store.write((tx) => tx.batchPage.deleteMany({ where: { domain: name, state: { not: 'QUEUED' } } }));
  return domain.id;
}

async function deletePages(tx: Transaction, ids: string[]): Promise<number> {
  await tx.$executeRaw`SELECT FROM "Page" WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR UPDATE`;
  await tx.$executeRaw`
    UPDATE "Domain" SET "pageCount" = "pageCount" - pages, "formCount" = "formCount" - forms,
      "elementCount" = "elementCount" - elements
    FROM (
      SELECT "domainId", count(*) AS pages,
        sum((SELECT count(*) FROM "Form" WHERE "pageId" = page.id AND "removedAt" IS NULL)) AS forms,
        sum((SELECT count(*) FROM "Element" WHERE "pageId" = page.id AND "removedAt" IS NULL)) AS elements
      FROM "Page" page WHERE id = ANY(${ids}::uuid[]) GROUP BY "domainId"
    ) AS held
    WHERE id = held."domainId"`;
  return (await tx.page.deleteMany({ where: { id: { in: ids } } })).count;
}
