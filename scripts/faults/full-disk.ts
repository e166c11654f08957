import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../../src/common/errors.js';
import { eventually } from '../../test/support/server.js';
import { isUp, type Installation } from './installation.js';
import { Ledger } from './ledger.js';

/** Writes until the server has refused several times, and gives its first refusal. */
async function writeUntilRefused(ledger: Ledger): Promise<string> {
  const refusals: string[] = [];
  for (let tries = 0; refusals.length < 5; tries++) {
    assert(tries < 2000, 'The full disk was never noticed.');
    await ledger
      .extract()
      .then(() => ledger.correct())
      .catch((error: unknown) => refusals.push(messageOf(error)));
  }
  return refusals[0]!.split('\n')[0]!;
}

async function fillAndFree(installation: Installation, folder: string): Promise<string> {
  const { server } = installation;
  const ledger = new Ledger(installation);
  await installation.start();
  await ledger.extract();
  await ledger.enqueue(40);

  const ballast = join(folder, 'ballast');
  const { bavail, bsize } = statfsSync(folder);
  writeFileSync(ballast, Buffer.alloc(bavail * bsize - 2 ** 19));
  const refusal = await writeUntilRefused(ledger);
  assert(isUp(server), 'The server ended when the disk was full.');
  assert.match(refusal, /disk|space/i, 'The refusal does not name its cause.');

  rmSync(ballast);
  await eventually(() =>
    ledger.extract().then(
      () => true,
      () => false,
    ),
  );
  return `refused with ${refusal}, and wrote again once there was room; ${await ledger.settle()}`;
}

/** The embedded database's disk fills up during a batch. It lies on a small tmpfs, which only root can mount. */
export async function fullDisk(installation: Installation): Promise<string> {
  const folder = installation.database.env.FORMLEX_DATA_DIR;
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', folder]);
  try {
    return await fillAndFree(installation, folder);
  } finally {
    execFileSync('umount', ['--lazy', folder]);
  }
}
