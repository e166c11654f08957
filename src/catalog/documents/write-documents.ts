import { NotFoundError } from '../../common/errors.js';
import { ensureDomain } from '../../store/ensure-domain.js';
import type { Document, DocumentCorrection } from '../../store/generated/client.js';
import { asJson } from '../../store/storable.js';
import type { Transaction } from '../../store/store.js';
import type { NodeAnswers } from './node-answers.js';

export type NewDocument = Pick<Document, 'digest' | 'name' | 'source' | 'format' | 'content' | 'nodeCount'>;

export function missingDocument(): NotFoundError {
  return new NotFoundError('There is no such document. It may have been deleted.');
}

/** A document is its content: the same again keeps its id and corrections, and takes the name and source given. */
export async function saveDocument(tx: Transaction, domain: string, document: NewDocument): Promise<string> {
  const domainId = (await ensureDomain(tx, domain)).id;
  const { digest, name, source } = document;
  await tx.document.createMany({ data: [{ domainId, ...document }], skipDuplicates: true });
  const where = { domainId_digest: { domainId, digest } };
  const data = { digest, name: name ?? undefined, source: source ?? undefined };
  return (await tx.document.update({ where, data, select: { id: true } })).id;
}

/** Appends a correction, unless it says just what the last one that stands does. */
export async function recordNodeAnswers(
  tx: Transaction,
  documentId: string,
  given: NodeAnswers,
  author: string,
): Promise<DocumentCorrection> {
  const locked = await tx.$queryRaw<unknown[]>`SELECT 1 FROM "Document" WHERE id = ${documentId}::uuid FOR UPDATE`;
  if (locked.length === 0) throw missingDocument();
  const answers = asJson(given);
  const last = await tx.documentCorrection.findFirst({ where: { documentId }, orderBy: { sequence: 'desc' } });
  if (last && !last.undoneAt && JSON.stringify(last.answers) === JSON.stringify(answers)) return last;
  return tx.documentCorrection.create({ data: { documentId, sequence: (last?.sequence ?? 0) + 1, answers, author } });
}

export async function undoNodeAnswers(tx: Transaction, id: string, author: string): Promise<void> {
  await tx.documentCorrection.updateMany({
    where: { id, undoneAt: null },
    data: { undoneAt: new Date(), undoneBy: author },
  });
}

/** Versions that learned from it go on naming it. */
export async function deleteDocument(tx: Transaction, id: string): Promise<void> {
  if ((await tx.document.deleteMany({ where: { id } })).count === 0) throw missingDocument();
  await tx.answerChange.deleteMany({ where: { sourceId: id } });
}
