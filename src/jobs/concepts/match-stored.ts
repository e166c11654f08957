import { verdictsBetween } from '../../catalog/concepts/pair-verdicts.js';
import { readFields } from '../../catalog/concepts/read-forms.js';
import { livingConcepts } from '../../catalog/concepts/read-schema.js';
import type { IdentifiedField } from '../../matching/field.js';
import type { Correspondence } from '../../matching/match-fields.js';
import type { Services } from '../services.js';

export type Matches = Promise<Correspondence<IdentifiedField>[]>;

/** A domain's long tail of concepts that one form each has would only add chance matches. */
const MATCHED_CONCEPTS = 300;

export async function matchForms({ store, threads }: Services, leftId: string, rightId: string, top: number): Matches {
  const fields = await readFields(store.db, [leftId, rightId]);
  const [left, right] = [fields.get(leftId) ?? [], fields.get(rightId) ?? []];
  return threads.runBrief('matchLists', { left, right, top, verdicts: await verdictsBetween(store.db, left, right) });
}

/** Each concept stands as a field with its name, values, kind and type. */
export async function matchConcepts(
  { store, threads }: Services,
  formId: string,
  domainId: string,
  top: number,
): Matches {
  const left = (await readFields(store.db, [formId])).get(formId) ?? [];
  const concepts = await store.db.concept.findMany({
    ...livingConcepts(domainId),
    omit: { memory: true },
    take: MATCHED_CONCEPTS,
  });
  const right = concepts.map(({ id, name, values, kind, type }) => {
    return { id, label: name, options: values, kind: values.length > 1 ? 'select' : kind, type };
  });
  return threads.runBrief('matchLists', { left, right, top });
}
