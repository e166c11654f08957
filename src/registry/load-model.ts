import { decodeModel, type Model, type ModelKind } from '../pipeline/model-file.js';
import type { ModelVersion } from '../store/generated/client.js';
import type { Transaction } from '../store/store.js';
import { modelBytes } from './version.js';

const KEPT_MODELS = 16;

/** By checksum, least recently used first. Versions never change, so no entry goes stale. */
const loaded = new Map<string, Model>();

export async function loadModel<Kind extends ModelKind>(
  db: Transaction,
  { id, checksum }: Pick<ModelVersion, 'id' | 'checksum'>,
  _kind: Kind,
): Promise<Model<Kind>> {
  const model = loaded.get(checksum) ?? decodeModel(await modelBytes(db, id), id);
  loaded.delete(checksum);
  loaded.set(checksum, model);
  if (loaded.size > KEPT_MODELS) loaded.delete(loaded.keys().next().value!);
  return model as Model<Kind>;
}
