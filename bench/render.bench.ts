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
import { CLI, formsSplit, quantile, report, timed } from './support.js';

const SAMPLE_PAGES = 100;
/** The baseline's best concurrency is chosen among these, on this many pages. */
const CONCURRENCIES = [2, 4, 8];
const TRIAL_PAGES = 16;
const REPEATS = 5;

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

/** In pages a second. */
async function baseline(wait: 'load' | 'idle', urls: string[]): Promise<number> {
  const run = (concurrency: number, some: string[]): Promise<number> =>
    secondsOf(BASELINE, browser, String(concurrency), wait, ...some);
  const trials: number[] = [];
  for (const concurrency of CONCURRENCIES) trials.push(await run(concurrency, urls.slice(0, TRIAL_PAGES)));
  return urls.length / (await run(CONCURRENCIES[trials.indexOf(Math.min(...trials))]!, urls));
}

function rateRow(what: string, own: number, other: number, target: number): string[] {
  const [ours, theirs] = [own, other].map((rate) => `${rate.toFixed(1)} pages/s`);
  return [what, ours!, theirs!, `${(own / other).toFixed(2)}×`, `≥ ${target}×`];
}

/** The baseline reads only the sample, to keep the run short. */
async function savedPagesRow(folder: string, count: number, sample: string[]): Promise<string[]> {
  const urls = sample.map((file) => pathToFileURL(file).href);
  return rateRow('dev pages', count / (await extract(folder)), await baseline('load', urls), 3);
}

async function scriptedRows(files: string[]): Promise<string[][]> {
  const site = await serveScripted(files);
  try {
    const other = await baseline('idle', site.urls);
    return [
      rateRow('scripted, not explored', files.length / (await extract('--no-explore', ...site.urls)), other, 2),
      rateRow('scripted, explored', files.length / (await extract(...site.urls)), other, 1),
    ];
  } finally {
    site.close();
  }
}

async function oneFileRow(file: string): Promise<string[]> {
  const [own, other]: [number[], number[]] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    own.push(await extract(file));
    other.push(await secondsOf(BASELINE, browser, '1', 'load', pathToFileURL(file).href));
  }
  const [ours, theirs] = [quantile(own, 0.5), quantile(other, 0.5)];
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
    await savedPagesRow(folder, files.length, sample),
    ...(await scriptedRows(sample)),
    await oneFileRow(packagePath('test/fixtures/layouts/caption-below.html')),
  ],
);
report('Ten times the page', ['what', 'small', 'large', 'ratio', 'target'], await scalingRows());
