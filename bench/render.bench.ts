// Rendering speed as ratios to the script that a user would write, each pair measured as whole processes in one run.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { packagePath } from '../src/common/package-path.js';
import { findBrowser } from '../src/render/find-browser.js';
import { scalingRows } from './render/scaling.js';
import { serveScripted } from './render/scripted-site.js';
import { CLI, formsSplit, inTurns, report, timed } from './support.js';

const SAMPLE_PAGES = 100;
/** The baseline's best concurrency is chosen among these, on a sample. */
const CONCURRENCIES = [2, 4, 8, 16];
/** How often the rivals take turns. */
const ROUNDS = { batch: 3, oneFile: 9 };

/** Compiled first, so that its time, like the CLI's, includes no TypeScript. */
const BASELINE = packagePath('.cache/baseline.mjs');
await build({
  entryPoints: [packagePath('bench/render/baseline-process.ts')],
  outfile: BASELINE,
  bundle: true,
  packages: 'external',
  format: 'esm',
});
const browser = await findBrowser();

/** Fails if any page does. */
async function secondsOf(...command: string[]): Promise<number> {
  return (await timed(() => promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 30 }))).seconds;
}

const extract = (...args: string[]): Promise<number> => secondsOf(CLI, 'extract', '--format', 'jsonl', ...args);

/** Gives the run that reads all the URLs at the best concurrency. */
async function bestBaseline(wait: 'load' | 'idle', urls: string[]): Promise<() => Promise<number>> {
  const run = (concurrency: number, some: string[]): Promise<number> =>
    secondsOf(BASELINE, browser, String(concurrency), wait, ...some);
  const trials: number[] = [];
  for (const concurrency of CONCURRENCIES) trials.push(await run(concurrency, urls.slice(0, SAMPLE_PAGES)));
  const best = CONCURRENCIES[trials.indexOf(Math.min(...trials))]!;
  console.log(`The baseline that waits for ${wait} is best with ${best} tabs.`);
  return () => run(best, urls);
}

function rateRow(what: string, pages: number, own: number, other: number, target: number): string[] {
  const [ours, theirs] = [own, other].map((seconds) => `${(pages / seconds).toFixed(1)} pages/s`);
  return [what, ours!, theirs!, `${(other / own).toFixed(2)}×`, `≥ ${target}×`];
}

async function savedPagesRow(folder: string, files: string[]): Promise<string[]> {
  const urls = files.map((file) => pathToFileURL(file).href);
  const [own, other] = await inTurns(ROUNDS.batch, () => extract(folder), await bestBaseline('load', urls));
  return rateRow('dev pages', files.length, own!, other!, 3);
}

async function scriptedRows(files: string[]): Promise<string[][]> {
  const site = await serveScripted(files);
  try {
    const [plain, other, explored] = await inTurns(
      ROUNDS.batch,
      () => extract('--no-explore', ...site.urls),
      await bestBaseline('idle', site.urls),
      () => extract(...site.urls),
    );
    return [
      rateRow('scripted, not explored', files.length, plain!, other!, 2),
      rateRow('scripted, explored', files.length, explored!, other!, 1),
    ];
  } finally {
    site.close();
  }
}

async function oneFileRow(file: string): Promise<string[]> {
  const [ours = 0, theirs = 0] = await inTurns(
    ROUNDS.oneFile,
    () => extract(file),
    () => secondsOf(BASELINE, browser, '1', 'load', pathToFileURL(file).href),
  );
  return [
    'one small file',
    `${ours.toFixed(2)} s`,
    `${theirs.toFixed(2)} s`,
    `${(ours / theirs).toFixed(2)}×`,
    '≤ 1.3×',
  ];
}

const folder = join(formsSplit('dev'), 'pages');
const files = readdirSync(folder).map((name) => join(folder, name));
const stride = Math.floor(files.length / SAMPLE_PAGES);
const sample = files.filter((_, index) => index % stride === 0).slice(0, SAMPLE_PAGES);

report(
  'formlex extract against a bare Puppeteer script',
  ['what', 'formlex', 'baseline', 'ratio', 'target'],
  [
    await savedPagesRow(folder, files),
    ...(await scriptedRows(sample)),
    await oneFileRow(packagePath('test/fixtures/layouts/caption-below.html')),
  ],
);
report('Ten times the page', ['what', 'small', 'large', 'ratio', 'target'], await scalingRows());
