import { FormlexError, NotFoundError } from '../common/errors.js';
import type { Prisma } from '../store/generated/client.js';
import type { Transaction } from '../store/store.js';
import { lockModel } from './lock-model.js';

/** Reads a version with its model and domain. */
export const WITH_DOMAIN = { model: { include: { domain: true } } } as const;

export type Version = Prisma.ModelVersionGetPayload<{ include: typeof WITH_DOMAIN }>;

/** Such as "shop v3". */
export function versionName(version: Version): string {
  return `${version.model.domain.name} v${version.number}`;
}

export async function getVersion(db: Transaction, id: string): Promise<Version> {
  const version = await db.modelVersion.findUnique({ where: { id }, include: WITH_DOMAIN });
  if (!version) throw missingVersion();
  return version;
}

/** Reads a version under its model's lock. */
export async function lockVersion(tx: Transaction, id: string): Promise<Version> {
  const { model } = await getVersion(tx, id);
  await lockModel(tx, model.domainId, model.kind);
  return getVersion(tx, id);
}

export function checkNotArchived(version: Version): void {
  if (version.archivedAt) throw new FormlexError('ARCHIVED', `${versionName(version)} is archived. Restore it first.`);
}

/** The version's model file. */
export async function modelBytes(db: Transaction, versionId: string): Promise<Uint8Array<ArrayBuffer>> {
  const file = await db.modelFile.findUnique({ where: { versionId }, select: { data: true } });
  if (!file) throw missingVersion();
  return file.data;
}

function missingVersion(): NotFoundError {
  return new NotFoundError('There is no such model version. It may have been deleted.');
}
