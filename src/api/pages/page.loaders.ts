import { listLoader, rowLoader } from '../core/loaders.js';
import { nodeLoader } from '../core/node.js';

export const loadPage = nodeLoader('Page', (db, ids) => db.page.findMany({ where: { id: { in: ids } } }));

export const loadPageChange = nodeLoader('PageChange', (db, ids) =>
  db.pageChange.findMany({ where: { id: { in: ids } } }),
);

export const loadSnapshot = rowLoader(
  (db, ids) => db.snapshot.findMany({ where: { id: { in: ids } } }),
  (snapshot) => snapshot.id,
);

/** Without the pictures themselves. */
export const loadPicturesOfPage = listLoader(
  (db, pageIds) => db.picture.findMany({ where: { pageId: { in: pageIds } }, omit: { data: true } }),
  (picture) => picture.pageId,
);
