import { WITH_DOMAIN } from '../../registry/version.js';
import { listLoader, rowLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

/** Whatever resolves to a `ModelVersion` gives a row of this loader, which has its model and domain. */
export const loadVersion = nodeLoader('ModelVersion', (db, ids) =>
  db.modelVersion.findMany({ where: { id: { in: ids } }, include: WITH_DOMAIN }),
);

export const loadVersionAliases = listLoader(
  (db, ids) => db.modelAlias.findMany({ where: { versionId: { in: ids } }, orderBy: { name: 'asc' } }),
  (alias) => alias.versionId,
);

export const loadDecisionTree = rowLoader(
  (db, ids) => db.modelFile.findMany({ where: { versionId: { in: ids } }, omit: { data: true } }),
  (file) => file.versionId,
);
