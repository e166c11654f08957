import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../test/support/server.js';
import { isUp, type Installation } from './installation.js';
import { Ledger } from './ledger.js';

const PAGES = 80;
const OUTAGE_SECONDS = 20;

/** PostgreSQL crashes during a batch and comes back. Nothing is restarted, and an earlier subscription goes on. */
export async function lostDatabase(installation: Installation): Promise<string> {
  const { server, postgres } = installation;
  const ledger = new Ledger(installation);
  const statusOf = async (path: string): Promise<number> => (await server.fetch(path)).status;
  await installation.start();
  await ledger.extract();
  const jobs = await server.subscribe('subscription { jobUpdated { id } }');
  await ledger.enqueue(PAGES);
  await ledger.whileWriting(async () => {
    await eventually(async () => (await ledger.waitingPages()) < PAGES);
    await postgres!.stop();
    await sleep(1000 * OUTAGE_SECONDS);
    assert.deepEqual(await Promise.all(['/healthz', '/readyz', '/metrics'].map(statusOf)), [200, 503, 200]);
    const { errors } = await server.request('{ forms { totalCount } }');
    assert.doesNotMatch(errors![0].message, /127\.0\.0\.1|prisma/i, 'A reply shows an internal error.');
    await postgres!.start();
    await eventually(async () => (await statusOf('/readyz')) === 200);
  });
  assert(installation.members.every(isUp), 'A process ended with its database.');
  await ledger.waitForBatches();

  await server.query('mutation { trainModel(input: { domain: "generic", kind: LABELS }) { job { id } } }');
  assert(await Promise.race([jobs.next(), sleep(60_000, undefined, { ref: false })]), 'The subscription fell silent.');
  await jobs.close();
  for (const { log } of installation.members)
    assert(!log.includes(new URL(postgres!.url).password), 'A log has the password.');
  return `down for ${OUTAGE_SECONDS} s; ${await ledger.settle()}`;
}
