import { InputError, NotFoundError } from '../common/errors.js';
import type { ModelKind } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import type { Domain, ModelVersion } from '../store/generated/client.js';
import { storableText } from '../store/storable.js';
import type { Store, Transaction } from '../store/store.js';
import { lockModel } from './lock-model.js';
import { moveAlias } from './move-alias.js';
import { PRODUCTION } from './resolve-version.js';
import { checkNotArchived, lockVersion, type Version } from './version.js';

function checkAlias(alias: string): void {
  if (alias === PRODUCTION) throw new InputError(`"${PRODUCTION}" moves only by promotion and rollback.`);
  // Where a version is named in text, "3" and "v3" are its number.
  if (!/^[a-z][a-z\d_.-]{0,63}$/.test(alias) || /^v\d+$/.test(alias)) {
    const rule = 'up to 64 small letters, digits, ".", "_" and "-", starting with a letter, and not like "v3"';
    throw new InputError(`${JSON.stringify(alias)} can't be an alias. Use ${rule}.`);
  }
}

export async function setAlias(store: Store, versionId: string, alias: string, actor: string): Promise<Version> {
  checkAlias(alias);
  return store.write(async (tx) => {
    const to = await lockVersion(tx, versionId);
    checkNotArchived(to);
    await moveAlias(store, tx, to.model, { alias, to, reason: 'SET', actor });
    return to;
  });
}

export async function removeAlias(
  store: Store,
  domain: Domain,
  kind: ModelKind,
  alias: string,
  actor: string,
): Promise<void> {
  checkAlias(alias);
  await store.write(async (tx) => {
    const model = await lockModel(tx, domain.id, kind);
    const move = await moveAlias(store, tx, model, { alias, to: null, reason: 'REMOVED', actor });
    if (!move) throw new NotFoundError(`The domain "${domain.name}" has no ${kind} alias "${alias}".`);
  });
}

/** What an alias meant at a time, with `production` falling back to `generic`. Null if nothing, or if since deleted. */
export async function versionAt(
  db: Transaction,
  domain: string,
  kind: ModelKind,
  alias: string,
  at: Date,
): Promise<ModelVersion | null> {
  const move = await db.aliasMove.findFirst({
    where: { model: { kind, domain: { name: domain } }, alias: storableText(alias), movedAt: { lte: at } },
    orderBy: { sequence: 'desc' },
  });
  if (move?.toNumber) return db.modelVersion.findFirst({ where: { modelId: move.modelId, number: move.toNumber } });
  return alias === PRODUCTION && domain !== GENERIC_DOMAIN ? versionAt(db, GENERIC_DOMAIN, kind, alias, at) : null;
}
