import { gather } from '../../common/collections.js';
import type { Answer } from '../../labels/types.js';
import type { Purpose } from '../../matching/purpose.js';
import { Prisma } from '../../store/generated/client.js';
import { storableJson, storableText } from '../../store/storable.js';
import type { Store, Transaction } from '../../store/store.js';
import { served, type Prediction, type VersionIds } from './stored-field.js';

export interface RelabelledPage {
  pageId: string;
  /** The snapshot that was analysed. */
  snapshotId: string;
  fields: RelabelledField[];
  /** A form that is not listed keeps its purpose. */
  purposes: { fingerprint: string; purpose: Purpose }[];
}

export interface RelabelledField {
  fingerprint: string;
  prediction: Prediction;
  /** From `storableJson`. */
  candidates: string;
}

type StoredElement = { id: string; answer: Answer | null };
type Replacement = Omit<RelabelledField, 'fingerprint'> & { element: StoredElement };

/**
 * Replaces the mappings of stored pages, in the same few statements however many there are. Corrections stay in force.
 * A page that was deleted or extracted again meanwhile is left alone. Gives the ids of the pages that were written.
 */
export async function saveMappings(
  store: Store,
  tx: Transaction,
  pages: RelabelledPage[],
  versionIds: VersionIds,
): Promise<string[]> {
  const { labelVersionId, typeVersionId } = versionIds;
  const now = new Date();
  const current = await tx.$queryRaw<{ pageId: string; domain: string }[]>`
    UPDATE "Page" SET "labelVersionId" = ${labelVersionId}::uuid, "typeVersionId" = ${typeVersionId}::uuid,
      "updatedAt" = ${now}
    WHERE id = ANY(${pages.map((page) => page.pageId)}::uuid[])
      AND "snapshotId" = ANY(${pages.map((page) => page.snapshotId)}::uuid[])
    RETURNING id AS "pageId", (SELECT name FROM "Domain" WHERE id = "domainId") AS domain`;
  const pageIds = current.map(({ pageId }) => pageId);
  const stored = await tx.$queryRaw<(StoredElement & { key: string })[]>`
    SELECT "pageId" || fingerprint AS key, id, answer FROM "Element" WHERE "pageId" = ANY(${pageIds}::uuid[])`;
  const elements = new Map(stored.map((element) => [element.key, element]));

  const replacements = gather(pages, ({ pageId, fields }) =>
    gather(fields, ({ fingerprint, prediction, candidates }) => {
      const element = elements.get(pageId + fingerprint);
      return element ? [{ element, prediction, candidates }] : [];
    }),
  );
  await replaceMappings(tx, replacements, versionIds, now);
  const purposes = pages.flatMap(({ pageId, purposes }) =>
    purposes.map((form) => [pageId + form.fingerprint, form.purpose]),
  );
  await tx.$executeRaw`
    UPDATE "Form" SET "updatedAt" = ${now}, unplaced = true,
      purpose = coalesce(${storableJson(Object.fromEntries(purposes))}::jsonb ->> ("pageId" || fingerprint), purpose)
    WHERE "pageId" = ANY(${pageIds}::uuid[]) AND "removedAt" IS NULL`;
  await store.events.publish(tx, ...current.map((page) => ({ name: 'page.mapped' as const, ...page })));
  return pageIds;
}

/** Not by `updateRows`: the database splits lines of JSON several times as fast as it takes nested JSON apart. */
async function replaceMappings(
  tx: Transaction,
  replacements: Replacement[],
  { labelVersionId, typeVersionId }: VersionIds,
  now: Date,
): Promise<void> {
  const ids = replacements.map(({ element }) => element.id);
  const shown = replacements.map(({ prediction, element }) => served(prediction, element.answer));
  const texts = (column: 'label' | 'type'): (string | null)[] =>
    shown.map((each) => each[column] && storableText(each[column]));
  const jsonArray = (lines: string[]): Prisma.Sql => Prisma.sql`string_to_array(${lines.join('\n')}, chr(10))::json[]`;
  await tx.$executeRaw`
    UPDATE "Mapping" SET prediction = given.prediction, label = given.label, type = given.type, confidence = given.confidence,
      "labelVersionId" = ${labelVersionId}::uuid, "typeVersionId" = ${typeVersionId}::uuid, "updatedAt" = ${now}
    FROM unnest(
      ${ids}::uuid[], ${jsonArray(replacements.map(({ prediction }) => storableJson(prediction)))},
      ${texts('label')}::text[], ${texts('type')}::text[], ${shown.map(({ confidence }) => confidence)}::float[]
    ) AS given (id, prediction, label, type, confidence)
    WHERE "elementId" = given.id`;
  await tx.$executeRaw`
    UPDATE "CandidateMappings" SET ranked = given.ranked
    FROM unnest(${ids}::uuid[], ${jsonArray(replacements.map(({ candidates }) => candidates))}) AS given (id, ranked)
    WHERE "elementId" = given.id AND "CandidateMappings".ranked::text <> given.ranked::text`;
}
