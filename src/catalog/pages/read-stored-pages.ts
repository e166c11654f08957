import { groupBy } from '../../common/collections.js';
import type { Answer } from '../../labels/types.js';
import { siteOfUrl } from '../../net/site-of.js';
import type { Page } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';
import { ASPECTS, type Aspect } from '../corrections/fold-answers.js';

/** A correction that has not been undone. */
export interface StandingCorrection {
  id: string;
  /** Its field's. */
  fingerprint: string;
  snapshotId: string;
  answer: Answer;
  previous: Answer;
  imported: boolean;
}

export type FormCorrection = StandingCorrection & { formId: string };

export interface StoredForm {
  id: string;
  fingerprint: string;
  /** Oldest first. */
  corrections: StandingCorrection[];
}

/** A snapshot, and those of its forms that are read from it. Plain data, which a thread can take. */
export interface StoredPage {
  /** Its key, URL, file name or title. */
  name: string;
  key: string | null;
  url: string | null;
  site: string;
  snapshot: Uint8Array;
  forms: StoredForm[];
}

/**
 * `present` reads each form as it is now. `reviewed` reads a corrected form as it was at its latest correction, even
 * if the page has changed since, because that is what the answers are true of.
 */
export type Moment = 'present' | 'reviewed';

/**
 * A domain's pages in the order of their identities. Those are hashes, so the first so many are a fair, stable sample.
 * A page is reviewed if a standing correction states one of the aspects.
 */
export async function listPages(
  db: Transaction,
  domainId: string,
  aspects: readonly Aspect[] = ASPECTS,
): Promise<{ id: string; reviewed: boolean }[]> {
  return db.$queryRaw`
    SELECT id, id IN (
      SELECT form."pageId" FROM "Correction" correction JOIN "Form" form ON form.id = correction."formId"
      WHERE correction."domainId" = ${domainId}::uuid AND correction."undoneAt" IS NULL
        AND jsonb_exists_any(answer::jsonb, ${aspects}::text[])
    ) AS reviewed
    FROM "Page" WHERE "domainId" = ${domainId}::uuid ORDER BY identity`;
}

/** `implied` are corrections that follow from something else that people did. Their own corrections overrule those. */
export async function readStoredPages(
  db: Transaction,
  pageIds: string[],
  moment: Moment,
  implied: FormCorrection[] = [],
): Promise<StoredPage[]> {
  const pages = await db.page.findMany({ where: { id: { in: pageIds } }, orderBy: { identity: 'asc' } });
  const forms = await db.form.findMany({
    where: { pageId: { in: pageIds } },
    select: { id: true, pageId: true, fingerprint: true, removedAt: true },
    orderBy: { position: 'asc' },
  });
  const formsOf = groupBy(forms, (form) => form.pageId);
  const correctionsOf = groupBy([...implied, ...(await readCorrections(db, pageIds))], ({ formId }) => formId);

  const readings = pages.flatMap((page) => {
    const placed = (formsOf.get(page.id) ?? []).flatMap(({ id, fingerprint, removedAt }) => {
      const corrections = correctionsOf.get(id) ?? [];
      const reviewedOn = moment === 'reviewed' ? corrections.at(-1)?.snapshotId : undefined;
      if (removedAt && !reviewedOn) return [];
      return { snapshotId: reviewedOn ?? page.snapshotId, form: { id, fingerprint, corrections } };
    });
    const bySnapshot = groupBy(placed, ({ snapshotId }) => snapshotId);
    return [...bySnapshot].map(([snapshotId, group]) => ({ page, snapshotId, forms: group.map(({ form }) => form) }));
  });

  const snapshots = await db.snapshot.findMany({ where: { id: { in: readings.map(({ snapshotId }) => snapshotId) } } });
  const bytesOf = new Map(snapshots.map(({ id, data }) => [id, data]));
  return readings.flatMap(({ page, snapshotId, forms }) => {
    const snapshot = bytesOf.get(snapshotId); // Gone if the page was deleted or extracted again meanwhile.
    const { key, url, fileName, title } = page;
    return snapshot ? { name: key ?? url ?? fileName ?? title, key, url, site: siteOf(page), snapshot, forms } : [];
  });
}

function readCorrections(db: Transaction, pageIds: string[]): Promise<FormCorrection[]> {
  return db.$queryRaw`
    SELECT correction.id, correction."formId", element.fingerprint, "snapshotId", correction.answer, previous, imported
    FROM "Correction" correction JOIN "Element" element ON element.id = correction."elementId"
    WHERE element."pageId" = ANY(${pageIds}::uuid[]) AND "undoneAt" IS NULL
    ORDER BY "createdAt", sequence, element.position`;
}

/** A page with no URL is a site of its own. */
export function siteOf({ site, finalUrl, identity }: Pick<Page, 'site' | 'finalUrl' | 'identity'>): string {
  const named = finalUrl && siteOfUrl(finalUrl);
  return site ?? (named || identity.slice(0, 16));
}
