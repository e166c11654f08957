import { stat } from 'node:fs/promises';
import type { Command } from 'commander';
import { fileError } from '../common/files.js';
import { readBackup } from '../store/backup/read-backup.js';
import { restoreBackup } from '../store/backup/restore-backup.js';
import { createLogger } from '../store/logger.js';
import { openDatabase } from '../store/open-database.js';
import { readSettings } from '../store/settings.js';
import { withProgress } from './progress.js';

async function restore(path: string): Promise<void> {
  const settings = await readSettings();
  const logger = createLogger(settings);
  const { size } = await stat(path).catch((cause: unknown) => Promise.reject(fileError('read', path, cause)));
  const database = await openDatabase(settings, logger);
  try {
    const { rows, messages } = await withProgress('Restoring', (onProgress) => {
      const parts = readBackup(path, (bytes) => onProgress(bytes / size));
      return restoreBackup(database, parts, logger);
    });
    const place = database.embedded ? settings.dataDir : 'the database of DATABASE_URL';
    console.error(`Restored ${rows} rows and ${messages} queued tasks into ${place}.`);
  } finally {
    await database.close();
  }
}

export function define(command: Command): void {
  command
    .description(
      'Fills the database of DATABASE_URL, or else of FORMLEX_DATA_DIR, from a backup. No server may have used it.',
    )
    .argument('<file>', 'a file that `formlex backup` made')
    .action(restore);
}
