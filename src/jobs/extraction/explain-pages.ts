import type { ExplainedCandidate } from '../../labels/types.js';
import { modelFileOf } from '../../registry/model-files.js';
import type { Services } from '../services.js';

export interface PageExplanation {
  pageId: string;
  /** By the fields' fingerprints. */
  candidates: Map<string, ExplainedCandidate[]>;
}

/** Features are not stored: the version that labelled each page reads its snapshot again. */
export async function explainPages({ store, threads }: Services, pageIds: string[]): Promise<PageExplanation[]> {
  const pages = await store.db.$queryRaw<{ pageId: string; snapshot: Uint8Array; id: string; checksum: string }[]>`
    SELECT page.id AS "pageId", snapshot.data AS snapshot, version.id, version.checksum FROM "Page" page
    JOIN "Snapshot" snapshot ON snapshot.id = page."snapshotId"
    JOIN "ModelVersion" version ON version.id = page."labelVersionId"
    WHERE page.id = ANY(${pageIds}::uuid[])`;
  const explanations: PageExplanation[] = [];
  for (const { pageId, snapshot, ...version } of pages) {
    const labels = await modelFileOf(store.db, version);
    explanations.push({ pageId, candidates: await threads.runBrief('explainSnapshot', { snapshot, labels }) });
  }
  return explanations;
}
