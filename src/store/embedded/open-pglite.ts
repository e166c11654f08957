import fs from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

interface FileStream {
  nfd?: number;
}

/** PGlite's defaults without `-F`, which turns fsync off. Only `fsync` reaches the file system, not `fdatasync`. */
const START_PARAMETERS = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['wal_sync_method=fsync', 'timezone=UTC', 'shared_buffers=64MB', 'random_page_cost=1.1'].flatMap((setting) => [
    '-c',
    setting,
  ]),
];

/** Opens the database in a folder, making it if there is none. Each commit is on the disk before it returns. */
export async function openPglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await createDatabase(folder);
  const pglite = await PGlite.create(folder, { startParams: START_PARAMETERS });

  // Emscripten's file system ignores fsync unless the mount has a handler for it.
  const { node } = pglite.Module.FS.lookupPath(PGlite.paths.PGDATA, {});
  const mounted = node.mount.type as unknown as { stream_ops: { fsync?: (stream: FileStream) => number } };
  mounted.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return pglite;
}

/** Made aside and then renamed, so that a crash leaves a whole database or none. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const file = fs.openSync(join(entry.parentPath, entry.name), 'r+');
    fs.fsyncSync(file);
    fs.closeSync(file);
  }
  fs.renameSync(draft, folder);
}
