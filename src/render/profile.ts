import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PROFILE_PREFIX = 'formlex-browser-';

/** A temporary folder for a browser, named after the process that owns it. */
export function createProfile(): Promise<string> {
  return mkdtemp(join(tmpdir(), `${PROFILE_PREFIX}${process.pid}-`));
}

export function removeProfile(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** A process that was killed could not remove its own. */
export async function removeOrphanedProfiles(): Promise<void> {
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    const owner = name.startsWith(PROFILE_PREFIX) && parseInt(name.slice(PROFILE_PREFIX.length));
    if (owner && !isRunning(owner)) await removeProfile(join(tmpdir(), name));
  }
}
