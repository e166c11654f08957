import assert from 'node:assert/strict';
import { eventually } from '../../test/support/server.js';
import type { Installation } from './installation.js';
import { Ledger } from './ledger.js';

const PAGES = 80;

/** SIGTERM in the middle of a batch: the pages in hand are finished or returned, and the next start does the rest. */
export async function sigterm(installation: Installation): Promise<string> {
  const ledger = new Ledger(installation);
  await installation.start();
  await ledger.enqueue(PAGES);
  await eventually(async () => (await ledger.waitingPages()) < PAGES);
  const began = performance.now();
  await installation.stop();
  const seconds = (performance.now() - began) / 1000;

  const store = await installation.database.open();
  const waiting = await store.db.batchPage.count({ where: { finishedAt: null } });
  const held = await store.database.pool.query("SELECT name FROM pgboss.job WHERE state = 'active'");
  await store.close();
  assert(waiting > 0, 'The batch was done before the signal.');
  assert.deepEqual(held.rows, [], 'Tasks were left as running.');

  await installation.start();
  return `exit status 0 after ${seconds.toFixed(1)} s, with ${waiting} pages back in the queue; ${await ledger.settle()}`;
}
