import { getOrInsert } from '../../common/collections.js';
import { refreshConcepts } from '../../jobs/concepts/refresh-concepts.js';
import type { Concept } from '../../store/generated/client.js';
import type { Context } from '../core/context.js';
import { rowLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

const loadRow = nodeLoader('Concept', (db, ids) =>
  db.concept.findMany({ where: { id: { in: ids } }, include: { successor: true } }),
);

/** By a row's id. That of a merged concept gives its successor. */
export async function loadConcept(context: Context, id: string): Promise<Concept | null> {
  const row = await loadRow(context, id);
  return row?.successor ?? row;
}

export const loadMembership = rowLoader(
  (db, ids) => db.conceptMember.findMany({ where: { elementId: { in: ids } }, include: { concept: true } }),
  (member) => member.elementId,
);

export const loadSchemaState = rowLoader(
  (db, ids) => db.mediatedSchema.findMany({ where: { domainId: { in: ids } } }),
  (state) => state.domainId,
);

const refreshes = new WeakMap<Context, Map<string, Promise<void>>>();

/** Brings a domain's concepts up to date, once for all the fields that are being resolved together. */
export function freshConcepts(context: Context, domainId: string): Promise<void> {
  if (!refreshes.has(context)) refreshes.set(context, new Map());
  const underWay = refreshes.get(context)!;
  return getOrInsert(underWay, domainId, () =>
    refreshConcepts(context.services, domainId).finally(() => underWay.delete(domainId)),
  );
}
