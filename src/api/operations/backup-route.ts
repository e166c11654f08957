import type { RequestHandler } from 'express';
import { requireRole } from '../../catalog/keys/keyring.js';
import type { Services } from '../../jobs/services.js';
import { writeBackup } from '../../store/backup/write-backup.js';
import { Role } from '../../store/generated/enums.js';
import { viewerOf } from '../access/guard-http.js';

/** A reader that stops reading would otherwise hold its transaction open for good. */
const STALLED_MS = 600_000;

export function backupRoute({ store, logger }: Services): RequestHandler {
  return async (_request, response) => {
    const viewer = viewerOf(response);
    requireRole(viewer, Role.ADMIN);
    response.setTimeout(STALLED_MS).attachment('formlex.backup').set('cache-control', 'no-store');
    await writeBackup(store.database, response);
    logger.info({ key: viewer.name }, 'A backup was made');
  };
}
