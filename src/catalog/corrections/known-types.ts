import { findLiveVersion } from '../../registry/resolve-version.js';
import type { Domain } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

/** The types that a domain's production model can give, and those that people have given its fields. */
export async function knownTypes(db: Transaction, domain: Domain): Promise<string[]> {
  const live = await findLiveVersion(db, domain.name, 'FIELD_TYPES');
  const given = await db.$queryRaw<{ type: string }[]>`
    SELECT DISTINCT answer ->> 'type' AS type FROM "Correction"
    WHERE "domainId" = ${domain.id}::uuid AND "undoneAt" IS NULL AND answer ->> 'type' IS NOT NULL`;
  return [...new Set([...(live?.classes ?? []), ...given.map(({ type }) => type)])].sort();
}
