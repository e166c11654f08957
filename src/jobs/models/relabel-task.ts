import type { RelabelledPage } from '../../catalog/save-mappings.js';
import { analyse } from '../../pipeline/analyse.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { decodeSnapshot } from '../../snapshot/format.js';

export interface StoredSnapshot {
  snapshotId: string;
  pageId: string;
  data: Uint8Array;
}

export function relabelSnapshots(order: { snapshots: StoredSnapshot[]; labels: ModelFile; types: ModelFile }): RelabelledPage[] {
  const models = { labels: openModel<'LABELS'>(order.labels).data, types: openModel<'FIELD_TYPES'>(order.types).data };
  return order.snapshots.map(({ data, ...ids }) => ({ ...ids, analysed: analyse(decodeSnapshot(data), models) }));
}
