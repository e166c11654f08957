import { rename, rm } from 'node:fs/promises';
import type { Command } from 'commander';
import { fileError, writeWhole } from '../common/files.js';
import type { BackupTotals } from '../store/backup/format.js';
import { checkBackup } from '../store/backup/read-backup.js';
import { ServerClient, withServerOptions, type ServerOptions } from './server-client.js';

/** An earlier backup of the same name is replaced only by one that has been read back whole. */
async function download(client: ServerClient, path: string): Promise<BackupTotals> {
  const unchecked = `${path}.unchecked`;
  try {
    await writeWhole(unchecked, client.download('/backup'));
    const totals = await checkBackup(unchecked);
    await rename(unchecked, path).catch((cause: unknown) => Promise.reject(fileError('write', path, cause)));
    return totals;
  } finally {
    await rm(unchecked, { force: true }).catch(() => {});
  }
}

export function define(command: Command): void {
  withServerOptions(command)
    .description(
      'Saves all data and unfinished jobs of a running server, as they stood at one moment. Needs an admin key.',
    )
    .argument('[file]', 'where to save it (default: formlex-DATE-TIME.backup)')
    .action(async (file: string | undefined, options: ServerOptions) => {
      const path =
        file ?? `formlex-${new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}.backup`;
      process.umask(0o077); // It holds webhooks' secrets, and the cookies of pages that still wait.
      const { rows, messages } = await download(new ServerClient(options), path);
      console.error(`Saved ${rows} rows and ${messages} queued tasks.`);
      console.log(path);
    });
}
