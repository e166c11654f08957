import { listLoader, rowLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

export const loadElement = nodeLoader('Element', (db, ids) => db.element.findMany({ where: { id: { in: ids } } }));

export const loadElementsOfForm = listLoader(
  (db, ids) => db.element.findMany({ where: { formId: { in: ids }, removedAt: null }, orderBy: { position: 'asc' } }),
  (element) => element.formId,
);

export const loadMapping = rowLoader(
  (db, ids) => db.mapping.findMany({ where: { elementId: { in: ids } } }),
  (mapping) => mapping.elementId,
);

export const loadCandidates = rowLoader(
  (db, ids) => db.candidateMappings.findMany({ where: { elementId: { in: ids } } }),
  (candidates) => candidates.elementId,
);
