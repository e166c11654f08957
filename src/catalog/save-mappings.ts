import type { Answer } from '../labels/types.js';
import type { Purpose } from '../matching/purpose.js';
import type { ExtractedField } from '../pipeline/analyse.js';
import type { Store, Transaction } from '../store/store.js';
import { updateRows, type Row } from '../store/write-rows.js';
import { formTouched, servedColumns, type Prediction, type VersionIds } from './pages/stored-field.js';

export interface RelabelledPage {
  pageId: string;
  /** The snapshot that was analysed. */
  snapshotId: string;
  forms: { purpose: Purpose; fields: RelabelledField[] }[];
}

export interface RelabelledField extends Pick<ExtractedField, 'fingerprint' | 'candidates'> {
  prediction: Prediction;
}

/**
 * Replaces the mappings of stored pages, in the same few statements however many there are. Corrections stay in force.
 * A page that was deleted or extracted again meanwhile is left alone. Gives the ids of the pages that were written.
 */
export async function saveMappings(
  store: Store,
  tx: Transaction,
  pages: RelabelledPage[],
  { labelVersionId, typeVersionId }: VersionIds,
): Promise<string[]> {
  const now = new Date();
  const current = await tx.$queryRaw<{ pageId: string; domain: string }[]>`
    UPDATE "Page" SET "labelVersionId" = ${labelVersionId}::uuid, "typeVersionId" = ${typeVersionId}::uuid,
      "updatedAt" = ${now}
    WHERE id = ANY(${pages.map((page) => page.pageId)}::uuid[])
      AND "snapshotId" = ANY(${pages.map((page) => page.snapshotId)}::uuid[])
    RETURNING id AS "pageId", (SELECT name FROM "Domain" WHERE id = "domainId") AS domain`;
  const pageIds = current.map(({ pageId }) => pageId);
  const stored = await tx.$queryRaw<{ key: string; id: string; formId: string; answer: Answer | null }[]>`
    SELECT "pageId" || fingerprint AS key, id, "formId", answer FROM "Element" WHERE "pageId" = ANY(${pageIds}::uuid[])`;
  const elements = new Map(stored.map((element) => [element.key, element]));

  const [forms, mappings, candidates] = [new Map<string, Row>(), [] as Row[], [] as Row[]];
  for (const page of pages) {
    for (const { fields, purpose } of page.forms) {
      for (const { fingerprint, prediction, candidates: ranked } of fields) {
        const element = elements.get(page.pageId + fingerprint);
        if (!element) continue;
        const columns = servedColumns(prediction, element.answer, now);
        mappings.push({ elementId: element.id, prediction, ...columns, labelVersionId, typeVersionId });
        candidates.push({ elementId: element.id, ranked });
        forms.set(element.formId, { id: element.formId, purpose, ...formTouched(now) });
      }
    }
  }
  await updateRows(tx, 'Mapping', ['elementId'], mappings);
  await updateRows(tx, 'CandidateMappings', ['elementId'], candidates);
  await updateRows(tx, 'Form', ['id'], [...forms.values()]);
  await store.events.publish(tx, ...current.map((page) => ({ name: 'page.mapped' as const, ...page })));
  return pageIds;
}
