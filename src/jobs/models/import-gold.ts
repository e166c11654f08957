import { recordCorrections } from '../../catalog/corrections/record-corrections.js';
import { savePages } from '../../catalog/pages/save-pages.js';
import { updateRows } from '../../store/write-rows.js';
import { chooseVersions } from '../extraction/choose-versions.js';
import type { Services } from '../services.js';

export interface GoldImport {
  pageCount: number;
  correctionCount: number;
  /** The fields of the gold that their pages lack. */
  missingFields: { page: string; xpath: string }[];
}

/** Stores the pages of some lines of gold, and their answers as corrections: all of them, or none. */
export async function importGold(
  { store, threads }: Services,
  domain: string,
  lines: string,
  author: string,
): Promise<GoldImport> {
  const { labels, types, ...versionIds } = await chooseVersions(store.db, domain, {});
  const opened = await threads.run('openGold', { domain, lines, labels, types });

  return store.write(async (tx) => {
    const result: GoldImport = { pageCount: opened.length, correctionCount: 0, missingFields: [] };
    // Lines may be different snapshots of one page, and a correction belongs to the snapshot that is present.
    for (const { page, site, answers } of opened) {
      const { pageId } = (await savePages(store, tx, [{ ...page, ...versionIds }]))[0]!;
      if (site) await updateRows(tx, 'Page', ['id'], [{ id: pageId, site }]);
      const elements = await tx.element.findMany({
        where: { pageId, removedAt: null },
        select: { id: true, fingerprint: true },
      });
      const idOf = new Map(elements.map(({ id, fingerprint }) => [fingerprint, id]));
      const statements = [...answers].flatMap(([field, answer]) => {
        const elementId = idOf.get(field);
        if (!elementId)
          result.missingFields.push({
            page: page.key ?? page.url ?? page.fileName ?? page.analysed.title,
            xpath: field,
          });
        return elementId ? { elementId, answer } : [];
      });
      result.correctionCount += (await recordCorrections(tx, statements, { author, imported: true })).length;
    }
    return result;
  });
}
