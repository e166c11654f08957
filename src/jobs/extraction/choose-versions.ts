import type { VersionIds } from '../../catalog/pages/stored-field.js';
import { modelFileOf, type ModelFile } from '../../registry/model-files.js';
import { resolveVersion } from '../../registry/resolve-version.js';
import type { Transaction } from '../../store/store.js';
import type { PageRequest } from './page-request.js';

export interface ChosenVersions extends VersionIds {
  labels: ModelFile;
  types: ModelFile;
}

/** The versions that read a domain's pages, with their files. */
export async function chooseVersions(
  db: Transaction,
  domain: string,
  wanted: PageRequest['versions'],
): Promise<ChosenVersions> {
  const [labels, types] = await Promise.all([
    resolveVersion(db, { domain, kind: 'LABELS', alias: wanted.alias, number: wanted.version }),
    resolveVersion(db, { domain, kind: 'FIELD_TYPES', alias: wanted.typesAlias, number: wanted.typesVersion }),
  ]);
  const files = { labels: await modelFileOf(db, labels), types: await modelFileOf(db, types) };
  return { labelVersionId: labels.id, typeVersionId: types.id, ...files };
}
