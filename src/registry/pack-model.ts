import { describeLabelModel } from '../labels/model.js';
import type { Vocabulary } from '../labels/types.js';
import { typesOf } from '../matching/types/model.js';
import { checksumOf, encodeModel, type Model } from '../pipeline/model-file.js';

/** A model as the registry keeps it. */
export interface PackedModel extends Omit<Model, 'data'> {
  checksum: string;
  bytes: Uint8Array<ArrayBuffer>;
  classes: string[];
  vocabulary: Vocabulary | null;
  decisionTree: string | null;
}

export function packModel(model: Model): PackedModel {
  const { data: _data, ...about } = model;
  const labels = model.kind === 'LABELS' ? model.data : null;
  return {
    ...about,
    checksum: checksumOf(model),
    bytes: encodeModel(model),
    classes: classesOf(model),
    vocabulary: labels && labels.vocabulary,
    decisionTree: labels && describeLabelModel(labels),
  };
}

function classesOf(model: Model): string[] {
  if (model.kind === 'FIELD_TYPES') return typesOf(model.data);
  return model.kind === 'TREE' ? model.data.habits.map(({ label }) => label) : [];
}
