import { predictionOf, type Prediction } from '../../catalog/pages/stored-field.js';
import type { RelabelledField, RelabelledPage } from '../../catalog/pages/save-mappings.js';
import { labelSnapshot } from '../../labels/label-snapshot.js';
import type { Mapping, Mappings } from '../../labels/types.js';
import { typeSnapshot } from '../../matching/types/type-snapshot.js';
import { extractedPage } from '../../pipeline/analyse.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { decodeSnapshot } from '../../snapshot/format.js';
import { storableJson } from '../../store/storable.js';

export interface StoredSnapshot {
  snapshotId: string;
  pageId: string;
  data: Uint8Array;
  /** Pairs of a fingerprint and a `Prediction`, as JSON, if the same type model made them. */
  typedBefore: string | null;
}

export function relabelSnapshots(order: {
  snapshots: StoredSnapshot[];
  labels: ModelFile;
  types: ModelFile;
}): RelabelledPage[] {
  const [labels, types] = [openModel<'LABELS'>(order.labels).data, openModel<'FIELD_TYPES'>(order.types).data];
  return order.snapshots.map(({ data, typedBefore, ...ids }) => {
    const snapshot = decodeSnapshot(data);
    const mappings = labelSnapshot(snapshot, labels);
    const kept = typedBefore && withKeptTypes(typedBefore, mappings);
    if (kept) return { ...ids, fields: kept, purposes: [] };
    const { forms } = extractedPage(snapshot, mappings, typeSnapshot(snapshot, mappings, types));
    return {
      ...ids,
      fields: forms.flatMap(({ fields }) => fields.map((field) => relabelledField(field.fingerprint, field))),
      purposes: forms.map(({ fingerprint, purpose }) => ({ fingerprint, purpose })),
    };
  });
}

/** Types and purposes follow only from labels, groups and hints. Where none has changed, they would be the same again. */
function withKeptTypes(typedBefore: string, mappings: Mappings): RelabelledField[] | undefined {
  const before = new Map(JSON.parse(typedBefore) as [string, Prediction][]);
  const fields: RelabelledField[] = [];
  for (const [fingerprint, mapping] of mappings) {
    const old = before.get(fingerprint);
    if (!old || old.label !== mapping.label || old.group !== mapping.group || old.hint !== mapping.hint)
      return undefined;
    fields.push(relabelledField(fingerprint, Object.assign(old, mapping)));
  }
  return fields;
}

/** Only what a model can change leaves the thread: copying the rest costs as much as storing it. */
function relabelledField(fingerprint: string, reading: Prediction & Mapping): RelabelledField {
  return { fingerprint, prediction: predictionOf(reading), candidates: storableJson(reading.candidates) };
}
