import { WITH_DOMAIN } from '../../registry/version.js';
import { listLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

export const loadAliasMove = nodeLoader('AliasMove', (db, ids) =>
  db.aliasMove.findMany({ where: { id: { in: ids } }, include: WITH_DOMAIN }),
);

export const loadDomainAliases = listLoader(
  (db, ids) =>
    db.modelAlias.findMany({
      where: { model: { domainId: { in: ids } } },
      include: { version: { include: WITH_DOMAIN } },
      orderBy: { name: 'asc' },
    }),
  (alias) => alias.version.model.domainId,
);
