import { formSignature } from '../../matching/concepts/entries.js';
import type { Concept, Members } from '../../matching/concepts/types.js';
import type { MediatedSchema } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import { upsertRows } from '../../store/write-rows.js';
import { lockSchema } from './lock-schema.js';
import type { ReadForm } from './read-forms.js';
import { succeed } from './succeed.js';

/** What a rebuild or a join changes. */
export interface SchemaUpdate {
  /** The state that the work began from, with the new counts. */
  state: MediatedSchema;
  /** The forms that were read. */
  forms: ReadForm[];
  concepts: Concept[];
  members: Members;
  /** Elements that belong nowhere any more. */
  leavers?: string[];
  /** Concepts that are no more, each with its successor if it has one. */
  dissolved?: Map<string, string | undefined>;
}

/** Stores nothing, and gives false, if the schema has changed since the work began. */
export async function saveSchema(tx: Transaction, update: SchemaUpdate): Promise<boolean> {
  const { state, forms, concepts, members, leavers = [], dissolved = new Map<string, undefined>() } = update;
  const { domainId, revision, ...counts } = state;
  if ((await lockSchema(tx, domainId)).revision !== revision) return false;

  await upsertRows(
    tx,
    'Concept',
    ['id'],
    concepts.map((concept) => ({ ...concept, domainId })),
  );
  await succeed(tx, new Map([...dissolved].filter((entry): entry is [string, string] => entry[1] !== undefined)));
  await tx.$executeRaw`DELETE FROM "ConceptMember" WHERE "elementId" = ANY(${leavers}::uuid[])`;
  await tx.$executeRaw`
    INSERT INTO "ConceptMember" ("elementId", "conceptId")
    SELECT id, concept FROM unnest(${[...members.keys()]}::uuid[], ${[...members.values()]}::uuid[]) AS member (id, concept)
    JOIN "Element" USING (id) ON CONFLICT ("elementId") DO UPDATE SET "conceptId" = excluded."conceptId"`;
  const heirless = [...dissolved.keys()].filter((id) => dissolved.get(id) === undefined);
  await tx.$executeRaw`DELETE FROM "Concept" WHERE id = ANY(${heirless}::uuid[])`;

  // A form that changed again meanwhile stays unplaced.
  const placed = forms.map((form) => ({
    id: form.id,
    seen: form.updatedAt,
    given: form.fields.length > 0 ? formSignature(form) : null,
  }));
  await tx.$executeRaw`
    UPDATE "Form" SET signature = given, unplaced = "updatedAt" <> seen
    FROM json_to_recordset(${JSON.stringify(placed)}::json) AS placed (id uuid, seen timestamp, given text)
    WHERE "Form".id = placed.id AND (unplaced OR signature IS DISTINCT FROM given)`;
  await tx.mediatedSchema.update({ where: { domainId }, data: counts });
  return true;
}
