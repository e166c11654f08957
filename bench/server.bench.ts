// The server against the script that a user would write, on both databases.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { descendantsOf, megabytesOf } from '../scripts/faults/processes.js';
import { findBrowser } from '../src/render/find-browser.js';
import type { TestDatabase } from '../test/support/database.js';
import { operation } from '../test/support/operations.js';
import { TestServer } from '../test/support/server.js';
import { launchBaseline, runBaseline } from './render/baseline.js';
import { medianMs, onEachDatabase, runBatch, sampleDuring, smallForm } from './server/support.js';
import { formsSplit, inTurns, quantile, report, scratchPath, timed } from './support.js';

const folder = join(formsSplit('dev'), 'pages');
const files = readdirSync(folder).map((name) => join(folder, name));
const pagesOf = (domain: string, some = files): object[] =>
  some.map((file) => ({ domain, key: file, html: readFileSync(file, 'utf8') }));

const LABELS = `mutation ($input: ExtractPageInput!) { extractPage(input: $input) {
  page { forms { elements { name selector mapping { label confidence } type { name } } } } } }`;

async function baselinePagesPerSecond(): Promise<number> {
  const browser = await launchBaseline(await findBrowser());
  const urls = files.filter((_, index) => index % 12 === 0).map((file) => pathToFileURL(file).href);
  const rates: number[] = [];
  for (const concurrency of [3, 6]) {
    rates.push(urls.length / (await timed(() => runBaseline(browser, urls, { concurrency }))).seconds);
  }
  await browser.close();
  return Math.max(...rates);
}

/** The median milliseconds of each, and last of the baseline. */
async function raceOnSmallForms(...rivals: ((html: string) => Promise<unknown>)[]): Promise<number[]> {
  const browser = await launchBaseline(await findBrowser());
  const small = scratchPath('small-form.html');
  writeFileSync(small, smallForm(0));
  const all = [...rivals, () => runBaseline(browser, [pathToFileURL(small).href], { concurrency: 1 })];
  let number = 0;
  const turns = all.map((run) => () => medianMs(15, () => run(smallForm(number++))));
  return inTurns(7, ...turns).finally(() => browser.close());
}

/** In milliseconds, while a model trains on the stored pages and a batch is stored. */
async function healthUnderLoad(server: TestServer): Promise<number[]> {
  const { job } = (await server.query(operation('Train'), { domain: 'dev' })).trainModel;
  const load = Promise.all([server.finishedJob(job.id), runBatch(server, pagesOf('load', files.slice(0, 250)))]);
  return sampleDuring(
    load,
    10,
    async () => 1000 * (await timed(async () => (await server.fetch('/healthz')).text())).seconds,
  );
}

/** Tables and indexes. Model files and the requests of batches don't grow with the forms that are kept. */
async function bytesPerForm(database: TestDatabase): Promise<number> {
  const store = await database.open();
  const [{ bytes }] = await store.db.$queryRaw<[{ bytes: number }]>`
    SELECT sum(pg_total_relation_size(relid))::float / (SELECT count(*) FROM "Form") AS bytes FROM pg_stat_user_tables
    WHERE relname IN ('Page', 'Snapshot', 'Form', 'Element', 'Mapping', 'CandidateMappings')`;
  await store.close();
  return bytes;
}

await onEachDatabase(async (database, name) => {
  const server = await new TestServer(database, {}).start();
  try {
    await server.stop();
    const startUp = await timed(() => server.start());
    await server.query(LABELS, { input: { html: smallForm(0) } });
    const pid = server.process.pid!;
    const idle = [megabytesOf(pid), descendantsOf(pid).reduce((sum, child) => sum + megabytesOf(child.pid), 0)];
    const [pages, baselineRate] = [pagesOf('dev'), await baselinePagesPerSecond()];
    const rate = files.length / (await timed(() => runBatch(server, pages))).seconds;
    const health = await healthUnderLoad(server);
    await server.stop();
    const bytes = await bytesPerForm(database);
    await server.start();
    const [labels = 0, explained = 0, baselineMs = 0] = await raceOnSmallForms(
      (html) => server.query(LABELS, { input: { domain: 'labels', html } }),
      (html) => server.query(operation('ExtractPage'), { input: { domain: 'explained', html } }),
    );

    const latency = (ms: number): string[] => [
      `${ms.toFixed(1)} ms`,
      `${baselineMs.toFixed(1)} ms`,
      `${(ms / baselineMs).toFixed(2)}×`,
    ];
    const rates = [rate, baselineRate].map((each) => `${each.toFixed(1)} pages/s`);
    report(
      `The server, ${name}`,
      ['what', 'formlex', 'baseline', 'ratio', 'target'],
      [
        [`enqueuePages, ${files.length} dev pages`, ...rates, `${(rate / baselineRate).toFixed(2)}×`, '≥ 2×'],
        ['extractPage, a small form', ...latency(labels), '≤ 0.5×'],
        ["the same, with candidates' features", ...latency(explained), ''],
        ['/healthz p99, training and storing', `${quantile(health, 0.99).toFixed(1)} ms`, '', '', '≤ 100 ms'],
        ['start-up', `${startUp.seconds.toFixed(1)} s`, '', '', ''],
        ['idle memory, server + browser', `${idle.map(Math.round).join(' + ')} MB`, '', '', ''],
        ['stored bytes a form', Math.round(bytes), '', '', ''],
      ],
    );
  } finally {
    await server.stop();
  }
});
