import { readFile } from 'node:fs/promises';
import type { Connection } from 'puppeteer-core';
import { LIMITS } from '../common/limits.js';

const INTERVAL_MILLISECONDS = 500;

/**
 * Ends the process of any tab that grows past the limit, until the function returned is called. V8 bounds only
 * its own heap, not buffers, images or the DOM. This needs Linux's /proc, and does nothing elsewhere.
 */
export function watchMemory(browser: Connection): () => void {
  const check = async (): Promise<void> => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
      const status = await readFile(`/proc/${id}/status`, 'latin1').catch(() => '');
      const kilobytes = Number(/^RssAnon:\s*(\d+)/m.exec(status)?.[1]);
      if (kilobytes * 1024 > LIMITS.pageMemory.max) process.kill(id, 'SIGKILL');
    }
  };
  const timer = setInterval(() => check().catch(() => {}), INTERVAL_MILLISECONDS).unref();
  return () => clearInterval(timer);
}
