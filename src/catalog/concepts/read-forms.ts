import { chunks, groupBy } from '../../common/collections.js';
import type { Answer } from '../../labels/types.js';
import type { IdentifiedField } from '../../matching/field.js';
import type { Element, Form, Page } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import { served, type ElementDetails, type Prediction } from '../pages/stored-field.js';
import { siteOf } from '../pages/read-stored-pages.js';

export interface ReadForm extends Pick<Form, 'id' | 'updatedAt' | 'signature'> {
  site: string;
  /** None if the form has gone from its page. */
  fields: IdentifiedField[];
}

/** Few enough that reading them holds up no other query for long. */
const FORMS_AT_ONCE = 200;

type FieldRow = Pick<Element, 'id' | 'formId' | 'kind' | 'name'> & {
  details: ElementDetails;
  prediction: Prediction;
  answer: Answer | null;
};

/** Stored elements as matching reads them, corrections included, by their forms' ids. */
export async function readFields(db: Transaction, formIds: string[]): Promise<Map<string, IdentifiedField[]>> {
  const rows = await db.$queryRaw<FieldRow[]>`
    SELECT id, "formId", kind, name, details, prediction, answer FROM "Element" JOIN "Mapping" ON "elementId" = id
    WHERE "formId" = ANY(${formIds}::uuid[]) AND "removedAt" IS NULL ORDER BY position`;
  const fieldOf = ({ id, kind, name, details, prediction, answer }: FieldRow): IdentifiedField => {
    const { label, group, type, typeConfidence } = served(prediction, answer);
    const { options, value, placeholder } = details;
    return { id, kind, name, label, group, type, typeConfidence, options, value, placeholder };
  };
  return new Map([...groupBy(rows, (row) => row.formId)].map(([formId, own]) => [formId, own.map(fieldOf)]));
}

/** A domain's forms, oldest first: all of them, or those that are new or changed since they were last placed. */
export async function readForms(db: Transaction, domainId: string, which: 'all' | 'unplaced'): Promise<ReadForm[]> {
  const listed = await db.$queryRaw<
    (Omit<ReadForm, 'site' | 'fields'> & Pick<Page, 'site' | 'finalUrl' | 'identity'>)[]
  >`
    SELECT form.id, form."updatedAt", signature, site, "finalUrl", identity
    FROM "Form" form JOIN "Page" page ON page.id = form."pageId"
    WHERE form."domainId" = ${domainId}::uuid AND unplaced = ANY(${which === 'all' ? [true, false] : [true]}::boolean[])
    ORDER BY form.id`;
  const forms: ReadForm[] = [];
  for (const batch of chunks(listed, FORMS_AT_ONCE)) {
    const fields = await readFields(
      db,
      batch.map(({ id }) => id),
    );
    for (const { id, updatedAt, signature, ...page } of batch) {
      forms.push({ id, updatedAt, signature, site: siteOf(page), fields: fields.get(id) ?? [] });
    }
  }
  return forms;
}
