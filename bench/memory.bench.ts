// Whether the server's memory grows with the size of a batch.
import { megabytesOf } from '../scripts/faults/processes.js';
import { createDatabase } from '../test/support/database.js';
import { TestServer } from '../test/support/server.js';
import { runBatch, sampleDuring, smallForm } from './server/support.js';
import { report } from './support.js';

/** Of the server's process, which holds the embedded database, on a new one. */
async function peakMegabytes(pages: number): Promise<number> {
  const server = await new TestServer(await createDatabase(''), {}).start();
  const batch = runBatch(
    server,
    Array.from({ length: pages }, (_, i) => ({ html: smallForm(i) })),
  );
  return Math.max(
    ...(await sampleDuring(batch, 500, () => megabytesOf(server.process.pid!)).finally(() => server.close())),
  );
}

const [small, large] = [await peakMegabytes(1_000), await peakMegabytes(10_000)];
report(
  'Peak memory for a batch, embedded (MB)',
  ['1,000 pages', '10,000 pages', 'ratio', 'target'],
  [[Math.round(small), Math.round(large), `${(large / small).toFixed(2)}×`, '≤ 1.2×']],
);
