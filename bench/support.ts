// What the benchmarks share: the corpus's place, timing, and tables.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { formatTable } from '../src/cli/format-table.js';
import { packagePath } from '../src/common/package-path.js';

export const CLI = packagePath('dist/cli/main.js');

/** A path in the corpus, which is not part of the repository. */
export function corpusPath(...parts: string[]): string {
  const corpus = resolve(process.env.FORMLEX_CORPUS ?? packagePath('../shared/corpus'));
  if (!existsSync(corpus)) throw new Error(`No corpus at ${corpus}. Set FORMLEX_CORPUS to its folder.`);
  return join(corpus, ...parts);
}

/** A folder for what is costly to make and safe to lose. */
export function scratchPath(...parts: string[]): string {
  const folder = join(tmpdir(), 'formlex-bench');
  mkdirSync(folder, { recursive: true });
  return join(folder, ...parts);
}

/** The folder that holds a split of the forms corpus, unpacked on first use. */
export function formsSplit(split: 'train' | 'dev'): string {
  const folder = scratchPath(split);
  if (!existsSync(folder)) {
    const unpacking = scratchPath(`unpacking-${process.pid}`);
    mkdirSync(unpacking, { recursive: true });
    execFileSync('tar', ['xf', corpusPath('forms', `${split}.tar.xz`), '-C', unpacking]);
    renameSync(join(unpacking, split), folder);
  }
  return folder;
}

export async function timed<T>(work: () => T | Promise<T>): Promise<{ result: T; seconds: number }> {
  const start = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - start) / 1000 };
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!;
}

/** The median time of each run. They take turns, since a machine's speed drifts. */
export async function inTurns(rounds: number, ...runs: (() => Promise<number>)[]): Promise<number[]> {
  const times = runs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) for (const [at, run] of runs.entries()) times[at]!.push(await run());
  return times.map((all) => quantile(all, 0.5));
}

export async function medianSeconds(runs: number, work: () => unknown): Promise<number> {
  const [seconds] = await inTurns(runs, async () => (await timed(work)).seconds);
  return seconds!;
}

export function report(title: string, header: string[], rows: (string | number | null)[][]): void {
  console.log(`\n## ${title}\n\n${formatTable(header, rows)}`);
}
