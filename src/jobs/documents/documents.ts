import type { NodeAnswers } from '../../catalog/documents/node-answers.js';
import { readDocuments, type StoredDocument } from '../../catalog/documents/read-documents.js';
import { missingDocument, recordNodeAnswers, saveDocument } from '../../catalog/documents/write-documents.js';
import { InputError, NotFoundError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { modelFileOf } from '../../registry/model-files.js';
import { findChosenVersion, resolveVersion, type VersionChoice } from '../../registry/resolve-version.js';
import type { DocumentCorrection, ModelVersion } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import type { Transaction } from '../../store/store.js';
import type { Decoding } from '../../trees/crf/types.js';
import type { TreeFormat } from '../../trees/node.js';
import type { MappedPath } from '../../trees/path-mapping.js';
import type { Services } from '../services.js';
import type { LabellingOrder } from './document-tasks.js';

export interface DocumentContent {
  format: TreeFormat;
  text?: string | null;
  base64?: string | null;
}

/** Text gets a byte order mark, which outranks any encoding that it declares. */
function bytesOf({ text, base64 }: DocumentContent): Uint8Array {
  if ((text == null) === (base64 == null)) throw new InputError('Give exactly one of `text` and `base64`.');
  const bytes = text == null ? Buffer.from(base64!, 'base64') : Buffer.from(text.replace(/^\ufeff?/, '\ufeff'));
  checkLimit('documentBytes', bytes.length);
  return bytes;
}

export interface DocumentRequest extends DocumentContent {
  domain: string;
  name?: string | null;
  source?: string | null;
  answers?: NodeAnswers;
}

/** Stores a document and its answers, both or neither, and gives its id. */
export async function addDocument(
  { store, threads }: Services,
  request: DocumentRequest,
  author: string,
): Promise<string> {
  const { domain, format, answers } = request;
  const [name, source] = [request.name, request.source].map((text) => (text ? storableText(text) : null));
  for (const text of [name, source]) checkLimit('keyLength', text?.length ?? 0);
  const checked = await threads.run('checkDocument', { format, bytes: bytesOf(request), answers });
  return store.write(async (tx) => {
    const id = await saveDocument(tx, domain, { ...checked, name: name!, source: source! });
    if (answers) await recordNodeAnswers(tx, id, answers, author);
    return id;
  });
}

async function readDocument(db: Transaction, id: string): Promise<StoredDocument> {
  const [document] = await readDocuments(db, [id]);
  if (!document) throw missingDocument();
  return document;
}

export async function annotateDocument(
  { store, threads }: Services,
  id: string,
  answers: NodeAnswers,
  author: string,
): Promise<DocumentCorrection> {
  await threads.run('checkAnswers', { document: await readDocument(store.db, id), answers });
  return store.write((tx) => recordNodeAnswers(tx, id, answers, author));
}

export type LabellerChoice = Omit<VersionChoice, 'kind'> & { decoding?: Decoding | null };

/** A version that is named must exist. A domain may have none in production yet. */
function findLabeller(db: Transaction, { domain, alias, number }: LabellerChoice): Promise<ModelVersion | null> {
  const choice = { domain, kind: 'TREE', alias, number } as const;
  return alias == null && number == null ? findChosenVersion(db, choice) : resolveVersion(db, choice);
}

/** A document and the version that labels it. The work is done when a part of the result is asked for. */
export interface Labelling {
  versionId: string | null;
  order: LabellingOrder;
}

async function labellingBy(
  db: Transaction,
  document: LabellingOrder['document'],
  version: ModelVersion | null,
  decoding?: Decoding | null,
): Promise<Labelling> {
  const model = version && (await modelFileOf(db, version));
  return { versionId: version?.id ?? null, order: { document, model, decoding: decoding ?? undefined } };
}

export async function labelStored(db: Transaction, id: string, choice: LabellerChoice): Promise<Labelling> {
  return labellingBy(db, await readDocument(db, id), await findLabeller(db, choice), choice.decoding);
}

export async function labelUnstored(
  { store: { db }, threads }: Services,
  request: DocumentContent & LabellerChoice,
): Promise<Labelling> {
  const version = await resolveVersion(db, {
    domain: request.domain,
    kind: 'TREE',
    alias: request.alias,
    number: request.number,
  });
  const checked = await threads.run('checkDocument', { format: request.format, bytes: bytesOf(request) });
  const document = { ...checked, correctionIds: [], answers: { labels: [], values: [], complete: false } };
  return labellingBy(db, document, version, request.decoding);
}

/** Says that every node of a document is served rightly. */
export async function confirmDocument(
  { store, threads }: Services,
  id: string,
  domain: string,
  author: string,
): Promise<DocumentCorrection> {
  const answers = await threads.run('servedAnswers', (await labelStored(store.db, id, { domain })).order);
  return store.write((tx) => recordNodeAnswers(tx, id, answers, author));
}

/** The mapping from a source's paths to labels, over a stable sample of its documents. */
export async function mapSource(
  { store: { db }, threads }: Services,
  request: LabellerChoice & { source: string; sample: number },
): Promise<MappedPath[]> {
  const { domain, source, sample } = request;
  if (sample < 1) throw new InputError('`sample` must be at least 1.');
  checkLimit('connectionSize', sample);
  const where = { domain: { name: storableText(domain) }, source: storableText(source) };
  const found = await db.document.findMany({ where, select: { id: true }, orderBy: { digest: 'asc' }, take: sample });
  if (found.length === 0) throw new NotFoundError(`The domain "${domain}" has no document of the source "${source}".`);
  const version = await findLabeller(db, request);
  const documents = await readDocuments(
    db,
    found.map(({ id }) => id),
  );
  return threads.run('mapPaths', { documents, model: version && (await modelFileOf(db, version)) });
}
