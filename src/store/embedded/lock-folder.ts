import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdir, realpath, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FormlexError } from '../../common/errors.js';

export type Unlock = () => Promise<void>;

/**
 * Keeps other processes out of a folder. The lock is a listening socket, so the system drops it the moment that its
 * holder dies, and never while the holder is merely slow or suspended.
 */
export function lockFolder(folder: string): Promise<Unlock> {
  return process.platform === 'win32' ? lockByPipe(folder) : lockBySocket(folder);
}

/** Each claimant listens first and looks for others second, so that of two at once, at least one sees the other. */
async function lockBySocket(folder: string): Promise<Unlock> {
  const own = `lock-${randomBytes(6).toString('hex')}`;
  // A socket's path may have only about 100 bytes, so the folder is reached through a link.
  const shortcut = join(tmpdir(), `formlex-${own}`);
  await symlink(folder, shortcut);
  try {
    const server = await listen(join(shortcut, own));
    const unlock = async (): Promise<void> => {
      server.close();
      await rm(join(folder, own), { force: true });
    };
    for (const name of await readdir(folder)) {
      if (!name.startsWith('lock-') || name === own) continue;
      if (await isHeld(join(shortcut, name))) {
        await unlock();
        throw inUse(folder);
      }
      await rm(join(folder, name), { force: true });
    }
    return unlock;
  } finally {
    await rm(shortcut);
  }
}

async function lockByPipe(folder: string): Promise<Unlock> {
  const name = createHash('sha256').update((await realpath(folder)).toLowerCase());
  const server = await listen(`\\\\.\\pipe\\formlex-${name.digest('hex')}`).catch(() => {
    throw inUse(folder);
  });
  return async () => void server.close();
}

async function listen(path: string): Promise<Server> {
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return server.unref();
}

async function isHeld(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '');
  } finally {
    socket.destroy();
  }
}

function inUse(folder: string): FormlexError {
  const advice = 'Stop it, choose another FORMLEX_DATA_DIR, or set DATABASE_URL so that processes can share PostgreSQL';
  return new FormlexError('DATABASE_LOCKED', `Another formlex process is using ${folder}. ${advice}.`);
}
