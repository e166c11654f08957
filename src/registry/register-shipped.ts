import { createHash } from 'node:crypto';
import { readBytes } from '../common/files.js';
import { decodeModel } from '../pipeline/model-file.js';
import { shippedModelFiles, type ShippedModelFile } from '../pipeline/shipped-models.js';
import { ensureDomain } from '../store/ensure-domain.js';
import type { Store } from '../store/store.js';
import { createVersion } from './create-version.js';
import { lockModel } from './lock-model.js';
import { moveAlias } from './move-alias.js';
import { packModel } from './pack-model.js';
import { PRODUCTION } from './resolve-version.js';

const RELEASE = 'formlex';

/** Adds the package's models as new versions, each once. They go live only where no user has chosen what is. */
export async function registerShippedModels(store: Store, files = shippedModelFiles()): Promise<void> {
  for (const file of files) await register(store, file);
}

async function register(store: Store, { domain, kind, path }: ShippedModelFile): Promise<void> {
  const bytes = await readBytes(path);
  const digest = createHash('sha256').update(bytes).digest('hex');
  if (await store.db.model.count({ where: { kind, domain: { name: domain }, shippedFiles: { has: digest } } })) return;

  const packed = packModel(decodeModel(bytes, path));
  await store.write(async (tx) => {
    const model = await lockModel(tx, (await ensureDomain(tx, domain)).id, kind);
    if (model.shippedFiles.includes(digest)) return;
    const modelId = model.id;
    await tx.model.update({ where: { id: modelId }, data: { shippedFiles: { push: digest } } });
    if (await tx.modelVersion.count({ where: { modelId, origin: 'SHIPPED', checksum: packed.checksum } })) return;

    const version = await createVersion(tx, model, { packed, origin: 'SHIPPED', actor: RELEASE });
    const last = await tx.aliasMove.findFirst({ where: { modelId, alias: PRODUCTION }, orderBy: { sequence: 'desc' } });
    if (last && last.reason !== 'SHIPPED') return;
    await moveAlias(store, tx, model, { alias: PRODUCTION, to: version, reason: 'SHIPPED', actor: RELEASE });
  });
}
