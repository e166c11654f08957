import { groupBy } from '../../common/collections.js';
import { InputError, NotFoundError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import type { Answer } from '../../labels/types.js';
import { collapseSpace } from '../../labels/wording.js';
import { newId } from '../../store/new-id.js';
import { storableText } from '../../store/storable.js';
import type { Transaction } from '../../store/store.js';
import { insertRows } from '../../store/write-rows.js';
import { lockPagesOf, saveAnswers } from './save-answers.js';
import { ASPECTS, differs, foldAnswers, type Aspect } from './fold-answers.js';

/** What a person says about one element: an answer, or that what is served for some aspects is right. */
export type Statement = { elementId: string } & ({ answer: Answer } | { confirm: readonly Aspect[] });

export interface Authorship {
  author: string;
  imported?: boolean;
}

interface Target {
  id: string;
  formId: string;
  domainId: string;
  snapshotId: string;
  removedAt: Date | null;
  answer: Answer | null;
  prediction: Answer;
  lastSequence: number | null;
}

/** Appends a correction for each statement that its element's standing ones don't make already, and gives their ids. */
export async function recordCorrections(
  tx: Transaction,
  statements: Statement[],
  { author, imported = false }: Authorship,
): Promise<string[]> {
  const targets = await lockTargets(
    tx,
    statements.map(({ elementId }) => elementId),
  );
  const answers = new Map<string, Answer>();
  const rows = statements.flatMap((statement) => {
    const target = targets.get(statement.elementId);
    if (!target) throw new NotFoundError('There is no such element. Its page may have been deleted.');
    if (target.removedAt) throw new InputError('The element is no longer on its page, so it takes no correction.');
    const { id: elementId, formId, domainId, snapshotId } = target;
    const standing = target.answer ?? {};
    const served = { ...target.prediction, ...standing };
    const answer = 'answer' in statement ? tidyAnswer(statement.answer) : pick(served, statement.confirm);
    if (!differs(answer, standing) && String(answer.accept ?? standing.accept) === String(standing.accept)) return [];

    answers.set(elementId, foldAnswers([standing, answer]));
    const previous = pick(
      served,
      ASPECTS.filter((aspect) => answer[aspect] !== undefined),
    );
    const sequence = (target.lastSequence ?? 0) + 1;
    return {
      id: newId(),
      elementId,
      formId,
      domainId,
      snapshotId,
      sequence,
      answer,
      previous,
      imported,
      author,
      createdAt: new Date(),
    };
  });
  await insertRows(tx, 'Correction', rows);
  await saveAnswers(tx, answers);
  return rows.map((row) => row.id);
}

/** Marks corrections as undone, so that their elements are served as if they had never been made. */
export async function undoCorrections(tx: Transaction, ids: string[], author: string): Promise<void> {
  const corrections = await tx.correction.findMany({ where: { id: { in: ids } }, select: { elementId: true } });
  if (corrections.length < new Set(ids).size)
    throw new NotFoundError('There is no such correction, so none was undone.');
  const elementIds = [...new Set(corrections.map(({ elementId }) => elementId))];
  await lockPagesOf(tx, elementIds);
  await tx.correction.updateMany({
    where: { id: { in: ids }, undoneAt: null },
    data: { undoneAt: new Date(), undoneBy: author },
  });

  const standing = await tx.correction.findMany({
    where: { elementId: { in: elementIds }, undoneAt: null },
    orderBy: { sequence: 'asc' },
  });
  const byElement = groupBy(standing, ({ elementId }) => elementId);
  const answerOf = (elementId: string): Answer | null => {
    const left = byElement.get(elementId);
    return left ? foldAnswers(left.map(({ answer }) => answer as Answer)) : null;
  };
  await saveAnswers(tx, new Map(elementIds.map((elementId) => [elementId, answerOf(elementId)])));
}

/** Says that every element of a form is served rightly. */
export async function confirmForm(
  tx: Transaction,
  formId: string,
  confirm: readonly Aspect[],
  author: string,
): Promise<string[]> {
  const elements = await tx.element.findMany({
    where: { formId, removedAt: null },
    select: { id: true },
    orderBy: { position: 'asc' },
  });
  return recordCorrections(
    tx,
    elements.map(({ id }) => ({ elementId: id, confirm })),
    { author },
  );
}

async function lockTargets(tx: Transaction, elementIds: string[]): Promise<Map<string, Target>> {
  await lockPagesOf(tx, elementIds);
  const targets = await tx.$queryRaw<Target[]>`
    SELECT element.id, "formId", element."domainId", page."snapshotId", "removedAt", answer, prediction,
      (SELECT max(sequence) FROM "Correction" WHERE "elementId" = element.id) AS "lastSequence"
    FROM "Element" element
    JOIN "Page" page ON page.id = element."pageId"
    JOIN "Mapping" mapping ON mapping."elementId" = element.id
    WHERE element.id = ANY(${elementIds}::uuid[])`;
  return new Map(targets.map((target) => [target.id, target]));
}

function pick(answer: Answer, aspects: readonly Aspect[]): Answer {
  return Object.fromEntries(aspects.map((aspect) => [aspect, answer[aspect] ?? null]));
}

/** With white space collapsed, as a page's text is. */
function tidyAnswer(answer: Answer): Answer {
  const tidy = (aspect: Aspect, text: string): string => {
    checkLimit('answerLength', text.length);
    const collapsed = collapseSpace(storableText(text));
    if (!collapsed) throw new InputError(`A ${aspect} can't be empty. Say that the field has none instead.`);
    return collapsed;
  };
  const stated = ASPECTS.flatMap((aspect) => {
    const text = answer[aspect];
    return text === undefined ? [] : [[aspect, text === null ? null : tidy(aspect, text)]];
  });
  const accept = answer.accept?.filter((text) => text.trim()).map((text) => tidy('label', text));
  return { ...Object.fromEntries(stated), ...(accept?.length && { accept }) };
}
