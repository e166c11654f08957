import { FormlexError, InputError } from '../common/errors.js';
import { checkLimit } from '../common/limits.js';
import { asJson, storableText } from '../store/storable.js';
import type { Store } from '../store/store.js';
import type { Tag } from './create-version.js';
import { lockVersion, versionName, WITH_DOMAIN, type Version } from './version.js';

/** What people write about a version. */
export interface Notes {
  description?: string | null;
  tags?: Tag[] | null;
}

export function checkNotes({ description, tags }: Notes): void {
  const keys = (tags ?? []).map((tag) => tag.key);
  checkLimit('versionNotes', JSON.stringify([description, tags]).length);
  if (keys.some((key) => !key.trim())) throw new InputError('A tag needs a key.');
  const repeated = keys.toSorted().find((key, index, sorted) => key === sorted[index + 1]);
  if (repeated) throw new InputError(`The tag "${repeated}" is given twice.`);
}

export interface VersionEdit extends Notes {
  removeTags?: string[] | null;
  archived?: boolean | null;
}

/** Changes what is said about a version; the model itself never changes. A tag replaces the one with its key. */
export async function editVersion(store: Store, id: string, edit: VersionEdit): Promise<Version> {
  checkNotes(edit);
  return store.write(async (tx) => {
    const version = await lockVersion(tx, id);
    const dropped = new Set([...(edit.removeTags ?? []), ...(edit.tags ?? []).map((tag) => tag.key)]);
    const tags = [...(version.tags as unknown as Tag[]).filter((tag) => !dropped.has(tag.key)), ...(edit.tags ?? [])];
    const description = storableText(edit.description ?? version.description);
    checkNotes({ description, tags });
    const archived = edit.archived ?? version.archivedAt !== null;
    const archivedAt = archived ? (version.archivedAt ?? new Date()) : null;
    return tx.modelVersion.update({
      where: { id },
      data: { description, tags: asJson(tags), archivedAt },
      include: WITH_DOMAIN,
    });
  });
}

export async function deleteVersion(store: Store, id: string): Promise<Version> {
  return store.write(async (tx) => {
    const version = await lockVersion(tx, id);
    const inUse = (why: string): FormlexError =>
      new FormlexError('VERSION_IN_USE', `${versionName(version)} ${why}, so it can't be deleted. Archive it instead.`);
    const alias = await tx.modelAlias.findFirst({ where: { versionId: id } });
    if (alias) throw inUse(`has the alias "${alias.name}"`);
    const where = { OR: [{ labelVersionId: id }, { typeVersionId: id }] };
    if (await tx.mapping.findFirst({ where, select: { elementId: true } })) throw inUse('made stored mappings');
    await tx.modelVersion.delete({ where: { id } });
    return version;
  });
}
