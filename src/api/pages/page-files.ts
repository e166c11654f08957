import { pipeline } from 'node:stream/promises';
import { Router } from 'express';
import { z } from 'zod';
import { exportMappings, MAPPING_FORMATS, type MappingFormat } from '../../catalog/pages/export-mappings.js';
import { NotFoundError } from '../../common/errors.js';
import { validate } from '../../common/validate.js';
import type { Services } from '../../jobs/services.js';
import { requireDomain } from '../../store/ensure-domain.js';
import { fromGlobalId } from '../core/node.js';

const exportQuery = z.strictObject({ domain: z.string().optional() });
const stateIndex = z.coerce.number().pipe(z.int32().nonnegative());

/** Pictures of pages, and exports of mappings. */
export function pageFiles({ store: { db } }: Services): Router {
  const router = Router().get('/files/pictures/:pageId/:state', async ({ params }, response) => {
    const key = { pageId: fromGlobalId('Page', params.pageId), state: validate(stateIndex, params.state, 'The state') };
    const picture = await db.picture.findUnique({ where: { pageId_state: key } });
    if (!picture) throw new NotFoundError('There is no such picture. Extract the page with `pictures: true`.');
    response.type('image/webp').set('cache-control', 'private, no-cache').end(picture.data);
  });

  for (const format of Object.keys(MAPPING_FORMATS) as MappingFormat[]) {
    router.get(`/files/mappings.${format}`, async ({ query }, response) => {
      const { domain } = validate(exportQuery, query, 'The query string');
      const domainId = domain === undefined ? undefined : (await requireDomain(db, domain)).id;
      response.attachment(`mappings.${format}`).type(MAPPING_FORMATS[format].type);
      await pipeline(exportMappings(db, format, domainId), response);
    });
  }
  return router;
}
