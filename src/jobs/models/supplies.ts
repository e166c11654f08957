import { listPages, readStoredPages, type Moment } from '../../catalog/read-stored-pages.js';
import { chunks } from '../../common/collections.js';
import { InputError } from '../../common/errors.js';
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
  /** Its models read the labels that the domain's production model gives. */
  needsLabels?: boolean;
  /** Everything that a domain holds for it, in a stable order of which any start is a fair sample. */
  list(db: Transaction, domainId: string): Promise<{ id: string; reviewed: boolean }[]>;
  read(db: Transaction, ids: string[], moment: Moment): Promise<unknown[]>;
}

const SUPPLIES: Partial<Record<ModelKind, Supply>> = {
  LABELS: { algorithms: LABEL_ALGORITHMS, list: listPages, read: readStoredPages },
  FIELD_TYPES: { algorithms: ['xcrf'], needsLabels: true, list: listPages, read: readStoredPages },
};

export function supplyOf(kind: ModelKind): Supply {
  const supply = SUPPLIES[kind];
  if (!supply) throw new InputError(`Nothing is stored that a ${kind} model could learn from or be judged on.`);
  return supply;
}

/** Few enough that reading them holds up no other query for long. */
export const READ_AT_ONCE = 100;

/** What a thread needs to train or judge a model of a domain. */
export interface Material {
  kind: ModelKind;
  stored: unknown[];
  labels?: ModelFile;
}

export async function labelsFor(db: Transaction, domain: Domain, kind: ModelKind): Promise<ModelFile | undefined> {
  if (!supplyOf(kind).needsLabels) return undefined;
  return modelFileOf(db, await resolveVersion(db, { domain: domain.name, kind: 'LABELS' }));
}

/** All that people have reviewed, and up to `sample` of the rest. `unread` counts what that leaves out. */
export async function gather(db: Transaction, domain: Domain, kind: ModelKind, sample: number, signal?: AbortSignal): Promise<Material & { unread: number }> {
  const supply = supplyOf(kind);
  const listed = await supply.list(db, domain.id);
  let room = sample;
  const ids = listed.filter(({ reviewed }) => reviewed || room-- > 0).map(({ id }) => id);
  const stored: unknown[] = [];
  for (const batch of chunks(ids, READ_AT_ONCE)) {
    signal?.throwIfAborted();
    stored.push(...(await supply.read(db, batch, 'reviewed')));
  }
  return { kind, stored, labels: await labelsFor(db, domain, kind), unread: listed.length - ids.length };
}
