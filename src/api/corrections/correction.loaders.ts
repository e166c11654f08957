import { listLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

export const loadCorrection = nodeLoader('Correction', (db, ids) =>
  db.correction.findMany({ where: { id: { in: ids } } }),
);

export const loadElementCorrections = listLoader(
  (db, ids) => db.correction.findMany({ where: { elementId: { in: ids } }, orderBy: { sequence: 'desc' } }),
  (correction) => correction.elementId,
);
