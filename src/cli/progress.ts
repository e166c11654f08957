import type { OnProgress } from '../common/progress.js';

/** Runs long work under a progress bar on stderr. Nothing is drawn unless stderr is a terminal. */
export async function withProgress<T>(title: string, work: (onProgress: OnProgress) => T | Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar, Presets } = await import('cli-progress');
  const format = `${title} {bar} {percentage}% {duration_formatted}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: null }, Presets.shades_classic);
  bar.start(1000, 0);
  try {
    return await work((fraction) => bar.update(Math.round(1000 * fraction)));
  } finally {
    bar.stop();
  }
}
