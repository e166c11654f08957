import { countBy, groupBy } from '../../common/collections.js';
import type { ExtractedPage } from '../../pipeline/analyse.js';
import { ensureDomain } from '../../store/ensure-domain.js';
import type { StoreEvent } from '../../store/events.js';
import type { Page } from '../../store/generated/client.js';
import { newId } from '../../store/new-id.js';
import type { Store, Transaction } from '../../store/store.js';
import { insertRows, updateRows, upsertRows, type Row } from '../../store/write-rows.js';
import type { FieldChange } from './page-comparison.js';
import { saveForms } from './save-forms.js';
import type { VersionIds } from './stored-field.js';

/** Which page something is. */
export interface PageName {
  domain: string;
  /** From `pageIdentity`. */
  identity: string;
  key: string | null;
  url: string | null;
  fileName: string | null;
}

export interface PageToSave extends PageName, VersionIds {
  /** Encoded. */
  snapshot: Uint8Array;
  digest: string;
  analysed: ExtractedPage;
  pictures: Uint8Array[];
}

export interface SavedPage {
  pageId: string;
  outcome: 'created' | 'updated' | 'unchanged';
  /** The report, if fields were added, removed or changed. */
  changeId: string | null;
}

interface Placed extends PageToSave, SavedPage {
  domainId: string;
  old: Page | undefined;
  snapshotId: string;
}

/** Stores or updates pages, in the same few statements however many there are. Gives an outcome for each, in order. */
export async function savePages(store: Store, tx: Transaction, pages: PageToSave[]): Promise<SavedPage[]> {
  const saved = new Map<PageToSave, SavedPage>();
  for (const [domain, ofDomain] of [...groupBy(pages, (page) => page.domain)].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const domainId = (await ensureDomain(tx, domain)).id;
    // A page that is given twice is saved twice, as one statement can't write a row twice.
    const repeats = [...groupBy(ofDomain, (page) => page.identity).values()];
    for (let round = 0; repeats.some((same) => same[round]); round++) {
      const distinct = repeats.flatMap((same) => same[round] ?? []);
      const placed = await saveDistinct(store, tx, domainId, distinct);
      placed.forEach(({ pageId, outcome, changeId }, i) => saved.set(distinct[i]!, { pageId, outcome, changeId }));
    }
  }
  return pages.map((page) => saved.get(page)!);
}

async function saveDistinct(store: Store, tx: Transaction, domainId: string, pages: PageToSave[]): Promise<Placed[]> {
  const now = new Date();
  const placed = await lockAndPlace(tx, domainId, pages);
  const written = placed.filter(({ outcome }) => outcome !== 'unchanged');
  const unchanged = placed.filter(({ outcome }) => outcome === 'unchanged');
  const updatedIds = written.flatMap(({ old }) => old?.id ?? []);

  await updateRows(
    tx,
    'Page',
    ['id'],
    unchanged.map((page) => requestColumns(page, now)),
  );
  await upsertRows(
    tx,
    'Page',
    ['id'],
    written.map((page) => pageColumns(page, now)),
  );
  await saveSnapshots(tx, placed);
  if (written.length === 0) return placed;

  const comparisons = await saveForms(tx, written, updatedIds, now);
  const changed = written.flatMap((page, index) => {
    const { changes } = comparisons[index]!;
    if (!page.old || page.old.digest === page.digest || changes.length === 0) return [];
    page.changeId = newId();
    return [{ page, changes }];
  });
  const reports = changed.map(({ page, changes }) => ({ id: page.changeId, pageId: page.pageId, fields: changes }));
  await insertRows(tx, 'PageChange', reports);
  await store.events.publish(tx, ...written.map(mappedEvent), ...changed.map(changedEvent));

  // Last, as every writer to the domain waits for this row.
  const grown = (part: 'forms' | 'elements'): number => comparisons.reduce((sum, { growth }) => sum + growth[part], 0);
  await tx.$executeRaw`
    UPDATE "Domain" SET "pageCount" = "pageCount" + ${written.length - updatedIds.length},
      "formCount" = "formCount" + ${grown('forms')}, "elementCount" = "elementCount" + ${grown('elements')}
    WHERE id = ${domainId}::uuid`;
  return placed;
}

/** A page that doesn't exist yet has no row to lock, so its identity is locked first. */
async function lockAndPlace(tx: Transaction, domainId: string, pages: PageToSave[]): Promise<Placed[]> {
  const identities = pages.map(({ identity }) => identity).sort();
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(name, 0)) FROM unnest(${identities}::text[]) name`;
  const rows = await tx.$queryRaw<Page[]>`
    SELECT * FROM "Page" WHERE "domainId" = ${domainId}::uuid AND identity = ANY(${identities}::text[])
    ORDER BY id FOR NO KEY UPDATE`;
  const stored = new Map(rows.map((row) => [row.identity, row]));
  return pages.map((page): Placed => {
    const old = stored.get(page.identity);
    const placed = { ...page, domainId, old, changeId: null };
    if (!old) return { ...placed, pageId: newId(), snapshotId: newId(), outcome: 'created' };
    if (old.digest !== page.digest) return { ...placed, pageId: old.id, snapshotId: newId(), outcome: 'updated' };
    const sameVersions = old.labelVersionId === page.labelVersionId && old.typeVersionId === page.typeVersionId;
    return { ...placed, pageId: old.id, snapshotId: old.snapshotId, outcome: sameVersions ? 'unchanged' : 'updated' };
  });
}

/** An earlier snapshot is kept only if a correction was made on it. Pictures last as long as the snapshot they show. */
async function saveSnapshots(tx: Transaction, pages: Placed[]): Promise<void> {
  const fresh = pages.filter(({ old, snapshotId }) => old?.snapshotId !== snapshotId);
  const replacedIds = fresh.flatMap(({ old }) => old?.id ?? []);
  if (replacedIds.length > 0) {
    await tx.snapshot.deleteMany({ where: { pageId: { in: replacedIds }, corrections: { none: {} } } });
    await tx.picture.deleteMany({ where: { pageId: { in: replacedIds } } });
  }
  const snapshots = fresh.map(({ snapshotId, pageId, snapshot }) => ({ id: snapshotId, pageId, data: snapshot }));
  await insertRows(tx, 'Snapshot', snapshots);
  const pictures = pages.flatMap(({ pageId, pictures }) => pictures.map((data, state) => ({ pageId, state, data })));
  await upsertRows(tx, 'Picture', ['pageId', 'state'], pictures);
}

function requestColumns({ pageId, url, fileName, old }: Placed, now: Date): Row {
  return { id: pageId, url, fileName: fileName ?? old?.fileName ?? null, extractedAt: now };
}

function pageColumns(page: Placed, now: Date): Row {
  const { domainId, identity, key, snapshotId, digest, labelVersionId, typeVersionId } = page;
  const { url: finalUrl, title, lang, unexplored } = page.analysed;
  const content = { finalUrl, title, lang, unexplored, snapshotId, digest, labelVersionId, typeVersionId };
  return { ...requestColumns(page, now), domainId, identity, key, ...content, updatedAt: now };
}

function mappedEvent({ pageId, domain }: Placed): StoreEvent {
  return { name: 'page.mapped', pageId, domain };
}

function changedEvent({ page, changes }: { page: Placed; changes: FieldChange[] }): StoreEvent {
  const { added = 0, removed = 0, changed = 0 } = Object.fromEntries(countBy(changes, (change) => change.kind));
  return {
    name: 'page.changed',
    pageId: page.pageId,
    domain: page.domain,
    changeId: page.changeId!,
    added,
    removed,
    changed,
  };
}
