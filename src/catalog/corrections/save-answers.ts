import type { Answer } from '../../labels/types.js';
import type { Transaction } from '../../store/store.js';
import { updateRows } from '../../store/write-rows.js';
import { formTouched, servedColumns, type Prediction } from '../pages/stored-field.js';

/** Whatever writes a page's elements holds this lock, so that an extraction never overwrites a correction. */
export async function lockPagesOf(tx: Transaction, elementIds: string[]): Promise<void> {
  await tx.$executeRaw`
    SELECT FROM "Page" WHERE id IN (SELECT "pageId" FROM "Element" WHERE id = ANY(${elementIds}::uuid[]))
    ORDER BY id FOR NO KEY UPDATE`;
}

/** Sets what people say of elements, by the elements' ids, and with it what is served. Call `lockPagesOf` first. */
export async function saveAnswers(tx: Transaction, answers: Map<string, Answer | null>): Promise<void> {
  const elements = await tx.$queryRaw<{ id: string; formId: string; prediction: Prediction }[]>`
    SELECT id, "formId", prediction FROM "Element" JOIN "Mapping" ON "elementId" = id
    WHERE id = ANY(${[...answers.keys()]}::uuid[])`;
  const now = new Date();
  const elementRows = elements.map(({ id }) => ({ id, answer: answers.get(id) }));
  const mappingRows = elements.map(({ id, prediction }) => ({
    elementId: id,
    ...servedColumns(prediction, answers.get(id)!, now),
  }));
  await updateRows(tx, 'Element', ['id'], elementRows);
  await updateRows(tx, 'Mapping', ['elementId'], mappingRows);
  const formIds = [...new Set(elements.map(({ formId }) => formId))];
  await tx.form.updateMany({ where: { id: { in: formIds } }, data: formTouched(now) });
}
