import { listDocuments, readDocuments } from '../../catalog/documents/read-documents.js';
import { listTypedPages, readTypedPages } from '../../catalog/concepts/verdict-types.js';
import { listPages, readStoredPages, type Moment } from '../../catalog/pages/read-stored-pages.js';
import { chunks } from '../../common/collections.js';
import { LABEL_ALGORITHMS } from '../../labels/types.js';
import type { ModelKind } from '../../pipeline/model-file.js';
import { modelFileOf, type ModelFile } from '../../registry/model-files.js';
import { resolveVersion } from '../../registry/resolve-version.js';
import type { Domain } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

/** Reads from the database what a kind's `Learner` opens in a thread. */
export interface Supply {
  /** The default first. */
  algorithms: readonly string[];
  /** Its training starts from another version. */
  hasBase?: boolean;
  /** What nobody has reviewed teaches too: by its declared labels, and its words. */
  usesUnreviewed?: boolean;
  /** Its models read the labels that the domain's production model gives. */
  needsLabels?: boolean;
  /** Everything that a domain holds for it, in a stable order of which any start is a fair sample. */
  list(db: Transaction, domainId: string): Promise<{ id: string; reviewed: boolean }[]>;
  read(db: Transaction, ids: string[], moment: Moment): Promise<unknown[]>;
}

export const SUPPLIES: Record<ModelKind, Supply> = {
  LABELS: { algorithms: LABEL_ALGORITHMS, hasBase: true, usesUnreviewed: true, list: listPages, read: readStoredPages },
  FIELD_TYPES: { algorithms: ['xcrf'], hasBase: true, needsLabels: true, list: listTypedPages, read: readTypedPages },
  TREE: { algorithms: ['xcrf'], list: listDocuments, read: readDocuments },
};

/** How many pages that nobody has reviewed a training reads, unless it is told otherwise. */
export const DEFAULT_SAMPLE = 10_000;

/** Few enough that reading them holds up no other query for long. */
export const READ_AT_ONCE = 100;

/** What a thread needs to train or judge a model of a domain. */
export interface Material {
  kind: ModelKind;
  stored: unknown[];
  labels?: ModelFile;
}

export async function labelsFor(db: Transaction, domain: Domain, kind: ModelKind): Promise<ModelFile | undefined> {
  if (!SUPPLIES[kind].needsLabels) return undefined;
  return modelFileOf(db, await resolveVersion(db, { domain: domain.name, kind: 'LABELS' }));
}

/** What can teach or judge a domain's model. */
export async function listUseful(db: Transaction, domain: Domain, kind: ModelKind): ReturnType<Supply['list']> {
  const { list, usesUnreviewed } = SUPPLIES[kind];
  return (await list(db, domain.id)).filter(({ reviewed }) => reviewed || usesUnreviewed);
}

/** All that people have reviewed, and up to `sample` of the rest. `unread` counts what that leaves out. */
export async function gather(
  db: Transaction,
  domain: Domain,
  kind: ModelKind,
  sample: number,
  signal?: AbortSignal,
): Promise<Material & { unread: number }> {
  const supply = SUPPLIES[kind];
  const listed = await listUseful(db, domain, kind);
  let room = sample;
  const ids = listed.filter(({ reviewed }) => reviewed || room-- > 0).map(({ id }) => id);
  const stored: unknown[] = [];
  for (const batch of chunks(ids, READ_AT_ONCE)) {
    signal?.throwIfAborted();
    stored.push(...(await supply.read(db, batch, 'reviewed')));
  }
  return { kind, stored, labels: await labelsFor(db, domain, kind), unread: listed.length - ids.length };
}
