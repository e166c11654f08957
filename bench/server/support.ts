import { setTimeout as sleep } from 'node:timers/promises';
import { ThrowawayPostgres } from '../../scripts/support/postgres.js';
import { createDatabase, type TestDatabase } from '../../test/support/database.js';
import { operation } from '../../test/support/operations.js';
import type { TestServer } from '../../test/support/server.js';
import { quantile, timed } from '../support.js';

/** Runs `work` on an empty embedded database, and then on an empty PostgreSQL one. */
export async function onEachDatabase(work: (database: TestDatabase, name: string) => Promise<void>): Promise<void> {
  const run = async (name: string, url: string): Promise<void> => {
    const database = await createDatabase(url);
    await work(database, name).finally(() => database.drop());
  };
  await run('embedded', '');
  const postgres = await ThrowawayPostgres.create();
  await run('PostgreSQL', postgres.url).finally(() => postgres.close());
}

/** A form of three fields. Each number gives another page. */
export function smallForm(number: number): string {
  const rows = ['Leaving from', 'Going to', 'Email'].map((label, i) => `<tr><td>${label}:<td><input name=f${i}>`);
  return `<title>Trip ${number}</title><form action=/go><table>${rows.join('')}</table><button>Search</button></form>`;
}

/** Resolves when every page is stored. */
export async function runBatch(server: TestServer, pages: object[]): Promise<void> {
  const { id } = (await server.query(operation('Enqueue'), { pages })).enqueuePages.batch;
  for (;;) {
    const { batch } = await server.query('query ($id: ID!) { batch(id: $id) { pending failed } }', { id });
    if (batch.failed > 0) throw new Error(`${batch.failed} pages failed.\n${server.log}`);
    if (batch.pending === 0) return;
    await sleep(200);
  }
}

/** Of `runs` runs, after as many again to warm up. */
export async function medianMs(runs: number, work: (run: number) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * runs; run++) times.push(1000 * (await timed(() => work(run))).seconds);
  return quantile(times.slice(runs), 0.5);
}

/** Calls `sample` again and again until `work` is done. */
export async function sampleDuring<T>(
  work: Promise<unknown>,
  pauseMs: number,
  sample: () => T | Promise<T>,
): Promise<T[]> {
  const samples: T[] = [];
  const done = work.then(() => true);
  do samples.push(await sample());
  while (!(await Promise.race([done, sleep(pauseMs, false)])));
  return samples;
}
