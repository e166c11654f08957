import type { ModelKind } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import type { Domain, ModelVersion, Prisma, SourceRole } from '../store/generated/client.js';
import type { Transaction } from '../store/store.js';
import { findLiveVersion } from './resolve-version.js';
import type { EarlierSides } from './split-sources.js';
import { WITH_DOMAIN, type Version } from './version.js';

/** The ids and keys of the sources that had a role in any of the versions. */
async function sourcesOf(db: Transaction, versionIds: string[], role: SourceRole): Promise<Set<string>> {
  const rows = await db.$queryRaw<{ sourceId: string; key: string }[]>`
    SELECT DISTINCT "sourceId", key FROM "TrainingSource"
    WHERE "versionId" = ANY(${versionIds}::uuid[]) AND role = ${role}::"SourceRole"`;
  return new Set(rows.flatMap(({ sourceId, key }) => [sourceId, key]));
}

/**
 * The ids and keys of the sources whose answers the versions have seen: themselves, through the version that they
 * started from, or as the copy of a version that was exported and imported again.
 */
export async function learnedBy(db: Transaction, versions: (ModelVersion | null)[]): Promise<Set<string>> {
  const related = await db.$queryRaw<{ id: string }[]>`
    WITH RECURSIVE related AS (
      SELECT id, checksum, "baseId" FROM "ModelVersion" WHERE id = ANY(${versions.flatMap((version) => version?.id ?? [])}::uuid[])
      UNION
      SELECT other.id, other.checksum, other."baseId" FROM "ModelVersion" other
      JOIN related ON other.id = related."baseId" OR other.checksum = related.checksum
    ) SELECT id FROM related`;
  return sourcesOf(
    db,
    related.map(({ id }) => id),
    'LEARNED',
  );
}

export async function earlierSides(
  db: Transaction,
  domainId: string,
  kind: ModelKind,
  base: Version | null,
): Promise<EarlierSides> {
  const versions = await db.modelVersion.findMany({ where: { model: { domainId, kind } } });
  const ids = versions.map(({ id }) => id);
  return { learned: await learnedBy(db, [...versions, base]), heldOut: await sourcesOf(db, ids, 'HELD_OUT') };
}

/**
 * The version that training starts from: the one that was brought in for the domain, or else `generic`'s. Never one
 * trained on the domain's own data, so that an undone correction is unlearned and the same data gives the same model.
 */
export async function findBase(db: Transaction, domain: Domain, kind: ModelKind): Promise<Version | null> {
  const find = (where: Prisma.ModelVersionWhereInput): Promise<Version | null> =>
    db.modelVersion.findFirst({ where, include: WITH_DOMAIN, orderBy: { number: 'desc' } });
  const live = await findLiveVersion(db, domain.name, kind);
  if (!live) return null;
  const model = { domainId: domain.id, kind };
  const trainedHere = await find({ id: live.id, model, origin: 'TRAINED' });
  if (!trainedHere) return find({ id: live.id });

  const imported = live.baseId && (await find({ id: live.baseId, model, origin: 'IMPORTED' }));
  const own = imported || (await find({ model, origin: 'SHIPPED' }));
  if (own || domain.name === GENERIC_DOMAIN) return own;
  const generic = await findLiveVersion(db, GENERIC_DOMAIN, kind);
  return generic && find({ id: generic.id });
}
