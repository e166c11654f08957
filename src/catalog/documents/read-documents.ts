import { findLiveVersion } from '../../registry/resolve-version.js';
import type { Document, Domain } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import { foldNodeAnswers, type NodeAnswers } from './node-answers.js';

/** A document with its standing corrections. Plain data, which a thread can take. */
export interface StoredDocument extends Pick<Document, 'id' | 'digest' | 'name' | 'source' | 'format'> {
  /** Gzipped. */
  content: Uint8Array;
  correctionIds: string[];
  answers: NodeAnswers;
}

/** A domain's documents in the order of their digests, so that the first so many are a fair, stable sample. */
export async function listDocuments(db: Transaction, domainId: string): Promise<{ id: string; reviewed: boolean }[]> {
  return db.$queryRaw`
    SELECT id, EXISTS (SELECT FROM "DocumentCorrection" WHERE "documentId" = document.id AND "undoneAt" IS NULL) AS reviewed
    FROM "Document" document WHERE "domainId" = ${domainId}::uuid ORDER BY digest`;
}

export async function readDocuments(db: Transaction, ids: string[]): Promise<StoredDocument[]> {
  const documents = await db.document.findMany({
    where: { id: { in: ids } },
    include: { corrections: { where: { undoneAt: null }, orderBy: { sequence: 'asc' } } },
    orderBy: { digest: 'asc' },
  });
  return documents.map(({ corrections, ...document }) => ({
    ...document,
    correctionIds: corrections.map(({ id }) => id),
    answers: foldNodeAnswers(corrections.map(({ answers }) => answers as unknown as NodeAnswers)),
  }));
}

/** The labels that a domain's production model can give, and those that people have given its documents. */
export async function knownLabels(db: Transaction, { id: domainId, name }: Domain): Promise<string[]> {
  const live = await findLiveVersion(db, name, 'TREE');
  const rows = await db.$queryRaw<{ label: string }[]>`
    SELECT DISTINCT given ->> 'label' AS label
    FROM "DocumentCorrection" correction JOIN "Document" document ON document.id = "documentId",
      jsonb_array_elements((answers -> 'labels')::jsonb || (answers -> 'values')::jsonb) AS given
    WHERE "domainId" = ${domainId}::uuid AND "undoneAt" IS NULL AND given ->> 'label' IS NOT NULL`;
  return [...new Set([...(live?.classes ?? []), ...rows.map(({ label }) => label)])].sort();
}
