import type { Prisma } from '../../store/generated/client.js';
import { listLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

/** Reads a document without its content, which only a thread needs. */
export const LISTED = { omit: { content: true }, include: { domain: true } } as const;

export type DocumentRow = Prisma.DocumentGetPayload<typeof LISTED>;

export const loadDocument = nodeLoader('Document', (db, ids) =>
  db.document.findMany({ ...LISTED, where: { id: { in: ids } } }),
);

export const loadDocumentCorrection = nodeLoader('DocumentCorrection', (db, ids) =>
  db.documentCorrection.findMany({ where: { id: { in: ids } } }),
);

export const loadDocumentCorrections = listLoader(
  (db, ids) => db.documentCorrection.findMany({ where: { documentId: { in: ids } }, orderBy: { sequence: 'desc' } }),
  (correction) => correction.documentId,
);
