import { LRUCache } from 'lru-cache';
import { decodeModel, type Model, type ModelKind } from '../pipeline/model-file.js';
import type { ModelVersion } from '../store/generated/client.js';
import type { Transaction } from '../store/store.js';
import { modelBytes } from './version.js';

/** A version's model, as a thread takes it. The bytes are in shared memory, so passing them copies nothing. */
export interface ModelFile {
  checksum: string;
  bytes: Uint8Array;
}

// Both are by checksum, so no entry goes stale.
const files = new LRUCache<string, ModelFile>({ maxSize: 128 * 2 ** 20, sizeCalculation: (file) => file.bytes.length });
const models = new LRUCache<string, Model>({ max: 16 });

export async function modelFileOf(
  db: Transaction,
  { id, checksum }: Pick<ModelVersion, 'id' | 'checksum'>,
): Promise<ModelFile> {
  const cached = files.get(checksum);
  if (cached) return cached;
  const stored = await modelBytes(db, id);
  const file = { checksum, bytes: new Uint8Array(new SharedArrayBuffer(stored.length)) };
  file.bytes.set(stored);
  files.set(checksum, file);
  return file;
}

/** Decodes a file once in each thread. The caller knows its kind from its version. */
export function openModel<Kind extends ModelKind = ModelKind>({ checksum, bytes }: ModelFile): Model<Kind> {
  if (!models.has(checksum)) models.set(checksum, decodeModel(bytes, checksum));
  return models.get(checksum) as Model<Kind>;
}
