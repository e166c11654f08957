import { Router } from 'express';
import { untilAborted } from '../../common/until-aborted.js';
import type { Services } from '../../jobs/services.js';

const READY_WITHIN_MS = 5000;

/** For probes, which have no key. `/healthz` says that the process runs, and `/readyz` that its database answers. */
export function healthRoutes({ store }: Services): Router {
  // Anyone may ask, so those who ask at once share one query.
  let asking: Promise<unknown> | undefined;
  return Router()
    .get('/healthz', (_request, response) => void response.json({ status: 'ok' }))
    .get('/readyz', async (_request, response) => {
      asking ??= store.database.pool.query('SELECT 1').finally(() => (asking = undefined));
      try {
        await untilAborted(asking, AbortSignal.timeout(READY_WITHIN_MS));
        response.json({ status: 'ok' });
      } catch {
        response.status(503).json({ status: 'no database' });
      }
    });
}
