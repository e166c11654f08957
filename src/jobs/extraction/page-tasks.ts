// The computing that pages take, as tasks for `Threads`.
import type { PageToSave } from '../../catalog/pages/save-pages.js';
import { explainCandidates } from '../../labels/explain.js';
import type { ExplainedCandidate } from '../../labels/types.js';
import { analyse } from '../../pipeline/analyse.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { decodeSnapshot, encodeSnapshot, snapshotDigest } from '../../snapshot/format.js';
import type { PageState, Snapshot } from '../../snapshot/types.js';

export type DrawableState = Omit<PageState, 'nodes' | 'fields'>;

export function analyseSnapshot(input: {
  snapshot: Snapshot;
  labels: ModelFile;
  types: ModelFile;
}): Pick<PageToSave, 'snapshot' | 'digest' | 'analysed'> {
  const { snapshot } = input;
  const models = { labels: openModel<'LABELS'>(input.labels).data, types: openModel<'FIELD_TYPES'>(input.types).data };
  return { snapshot: encodeSnapshot(snapshot), digest: snapshotDigest(snapshot), analysed: analyse(snapshot, models) };
}

export function explainSnapshot(input: { snapshot: Uint8Array; labels: ModelFile }): Map<string, ExplainedCandidate[]> {
  return explainCandidates(decodeSnapshot(input.snapshot), openModel<'LABELS'>(input.labels).data);
}

export function statesOfSnapshot(snapshot: Uint8Array): DrawableState[] {
  return decodeSnapshot(snapshot).states.map(({ steps, width, height, texts }) => {
    return { steps, width, height, texts: texts.filter((text) => !text.unseen) };
  });
}
