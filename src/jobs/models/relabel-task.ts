import { predictionOf, type Prediction } from '../../catalog/pages/stored-field.js';
import type { RelabelledField, RelabelledPage } from '../../catalog/save-mappings.js';
import { labelSnapshot } from '../../labels/label-snapshot.js';
import type { Mappings } from '../../labels/types.js';
import { typeSnapshot, type Typing } from '../../matching/types/type-snapshot.js';
import { extractedPage, type ExtractedField } from '../../pipeline/analyse.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { decodeSnapshot } from '../../snapshot/format.js';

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
    const typings = (typedBefore && keptTypings(typedBefore, mappings)) || typeSnapshot(snapshot, mappings, types);
    const { forms } = extractedPage(snapshot, mappings, typings);
    return { ...ids, forms: forms.map(({ purpose, fields }) => ({ purpose, fields: fields.map(relabelledField) })) };
  });
}

/** Only what a model can change leaves the thread: copying the rest costs as much as storing it. */
function relabelledField(field: ExtractedField): RelabelledField {
  return { fingerprint: field.fingerprint, prediction: predictionOf(field), candidates: field.candidates };
}

/** A type model reads only a mapping's label, group and hint. Where none has changed, it would say the same again. */
function keptTypings(typedBefore: string, mappings: Mappings): Map<string, Typing> | undefined {
  const before = new Map(JSON.parse(typedBefore) as [string, Prediction][]);
  const typings = new Map<string, Typing>();
  for (const [fingerprint, { label, group, hint }] of mappings) {
    const old = before.get(fingerprint);
    if (!old || old.label !== label || old.group !== group || old.hint !== hint) return undefined;
    typings.set(fingerprint, { name: old.type, confidence: old.typeConfidence, runnersUp: old.typeRunnersUp });
  }
  return typings;
}
