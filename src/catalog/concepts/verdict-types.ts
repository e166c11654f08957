import { wordsOf } from '../../labels/words.js';
import { Prisma, type Concept } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import type { Prediction } from '../pages/stored-field.js';
import {
  listPages,
  readStoredPages,
  type FormCorrection,
  type Moment,
  type StoredPage,
} from '../pages/read-stored-pages.js';

/** The field type that a concept's accepted members teach: the name that a person gave it, or else their usual type. */
export function typeNameOf({ name, named, type }: Pick<Concept, 'name' | 'named' | 'type'>): string {
  return !named && type ? type : wordsOf(name).join('-');
}

/** Each verdict that accepts an element, into a concept or beside another element. */
const ACCEPTANCES = Prisma.sql`(
  SELECT id, "elementId" FROM "MemberVerdict" WHERE verdict = 'ACCEPTED'
  UNION ALL SELECT id, "leftId" FROM "PairVerdict" WHERE verdict = 'ACCEPTED'
  UNION ALL SELECT id, "rightId" FROM "PairVerdict" WHERE verdict = 'ACCEPTED'
) AS acceptance`;

type Row = Pick<FormCorrection, 'id' | 'formId' | 'fingerprint' | 'snapshotId'> &
  Pick<Concept, 'name' | 'named' | 'type'> & { prediction: Prediction };

/** Acceptances as corrections of type, so that they teach the next FIELD_TYPES version and are named in its lineage. */
async function readVerdictTypes(db: Transaction, pageIds: string[]): Promise<FormCorrection[]> {
  const rows = await db.$queryRaw<Row[]>`
    SELECT acceptance.id, "formId", fingerprint, page."snapshotId", concept.name, named, concept.type, prediction
    FROM ${ACCEPTANCES} JOIN "Element" element ON element.id = acceptance."elementId"
    JOIN "ConceptMember" member ON member."elementId" = element.id JOIN "Concept" concept ON concept.id = "conceptId"
    JOIN "Mapping" mapping ON mapping."elementId" = element.id JOIN "Page" page ON page.id = "pageId"
    WHERE "pageId" = ANY(${pageIds}::uuid[]) AND "removedAt" IS NULL ORDER BY acceptance.id`;
  return rows.map(({ id, formId, fingerprint, snapshotId, prediction, ...concept }) => {
    const [answer, previous] = [{ type: typeNameOf(concept) }, { type: prediction.type }];
    return { id, formId, fingerprint, snapshotId, answer, previous, imported: false };
  });
}

/** As `listPages`, but a page with an accepted element counts as reviewed too. */
export async function listTypedPages(db: Transaction, domainId: string): ReturnType<typeof listPages> {
  const accepted = await db.$queryRaw<{ pageId: string }[]>`
    SELECT DISTINCT "pageId" FROM ${ACCEPTANCES} JOIN "Element" element ON element.id = "elementId"
    WHERE "domainId" = ${domainId}::uuid`;
  const pageIds = new Set(accepted.map(({ pageId }) => pageId));
  return (await listPages(db, domainId, ['type'])).map(({ id, reviewed }) => ({
    id,
    reviewed: reviewed || pageIds.has(id),
  }));
}

export async function readTypedPages(db: Transaction, pageIds: string[], moment: Moment): Promise<StoredPage[]> {
  return readStoredPages(db, pageIds, moment, await readVerdictTypes(db, pageIds));
}
