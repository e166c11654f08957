import { nodeLoader } from '../core/node.js';

export const loadDomain = nodeLoader('Domain', (db, ids) => db.domain.findMany({ where: { id: { in: ids } } }));
