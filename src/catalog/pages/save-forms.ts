import { groupBy } from '../../common/collections.js';
import type { Transaction } from '../../store/store.js';
import { upsertRows } from '../../store/write-rows.js';
import { PageComparison, type PageReading, type StoredElement, type StoredForm } from './page-comparison.js';

/** Writes the forms, elements and mappings of locked pages. Only `storedPageIds` have any yet. */
export async function saveForms(
  tx: Transaction,
  readings: PageReading[],
  storedPageIds: string[],
  now: Date,
): Promise<PageComparison[]> {
  const { forms, elements } = await readStoredParts(tx, storedPageIds);
  const comparisons = readings.map((reading) => {
    const stored = { forms: forms.get(reading.pageId) ?? [], elements: elements.get(reading.pageId) ?? [] };
    return new PageComparison(reading, stored, now);
  });
  const all = <T>(partOf: (comparison: PageComparison) => T[]): T[] => comparisons.flatMap(partOf);

  await upsertRows(
    tx,
    'Form',
    ['id'],
    all((each) => each.forms),
  );
  await upsertRows(
    tx,
    'Element',
    ['id'],
    all((each) => each.elements),
  );
  await upsertRows(
    tx,
    'Mapping',
    ['elementId'],
    all((each) => each.mappings),
  );
  await upsertRows(
    tx,
    'CandidateMappings',
    ['elementId'],
    all((each) => each.candidates),
  );
  if (storedPageIds.length > 0) {
    const [formIds, elementIds] = [all((each) => each.removedFormIds), all((each) => each.removedElementIds)];
    await tx.$executeRaw`
      WITH forms AS (
        UPDATE "Form" SET "removedAt" = ${now}, "updatedAt" = ${now}, unplaced = true WHERE id = ANY(${formIds}::uuid[])
      )
      UPDATE "Element" SET "removedAt" = ${now} WHERE id = ANY(${elementIds}::uuid[])`;
  }
  return comparisons;
}

async function readStoredParts(
  tx: Transaction,
  pageIds: string[],
): Promise<{ forms: Map<string, StoredForm[]>; elements: Map<string, StoredElement[]> }> {
  if (pageIds.length === 0) return { forms: new Map(), elements: new Map() };
  const forms = await tx.$queryRaw<StoredForm[]>`SELECT * FROM "Form" WHERE "pageId" = ANY(${pageIds}::uuid[])`;
  const elements = await tx.$queryRaw<StoredElement[]>`
    SELECT "Element".*, prediction, "labelVersionId", "typeVersionId"
    FROM "Element" JOIN "Mapping" ON "elementId" = id WHERE "pageId" = ANY(${pageIds}::uuid[])`;
  return { forms: groupBy(forms, (form) => form.pageId), elements: groupBy(elements, (element) => element.pageId) };
}
