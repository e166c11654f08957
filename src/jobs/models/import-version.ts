import { checkLimit } from '../../common/limits.js';
import { createVersion } from '../../registry/create-version.js';
import { checkNotes, type Notes } from '../../registry/edit-version.js';
import { lockModel } from '../../registry/lock-model.js';
import type { Version } from '../../registry/version.js';
import { ensureDomain } from '../../store/ensure-domain.js';
import type { Services } from '../services.js';

export interface Import extends Notes {
  /** Default: the one that the file names. */
  domain?: string | null;
  actor: string;
}

/** Checks a model file in a thread, and registers it as the domain's next version. */
export async function importVersion(
  { store, threads }: Services,
  bytes: Uint8Array,
  { domain, ...about }: Import,
): Promise<Version> {
  const packed = await threads.run('packModelFile', bytes);
  checkNotes({ description: about.description ?? packed.description, tags: about.tags });
  checkLimit('versionNotes', JSON.stringify([packed.algorithm, packed.parameters, packed.credit]).length);
  return store.write(async (tx) => {
    const model = await lockModel(tx, (await ensureDomain(tx, domain ?? packed.domain)).id, packed.kind);
    return createVersion(tx, model, { ...about, packed, origin: 'IMPORTED' });
  });
}
