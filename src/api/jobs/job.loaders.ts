import { nodeLoader } from '../core/node.js';

export const loadJob = nodeLoader('Job', (db, ids) => db.job.findMany({ where: { id: { in: ids } } }));
