// The script that a user would write: Puppeteer, a new tab for each page, reading only the declared labels.
// It imports nothing of formlex's, so that it can be timed as a whole process.
import { launch, type Browser } from 'puppeteer-core';

export interface BaselineOptions {
  concurrency: number;
  /** Wait for an idle network, as a script must to see a form that is built late. */
  waitForIdle?: boolean;
}

const READ_LABELS = `[...document.querySelectorAll('input:not([type=hidden]), select, textarea')]
  .map((field) => ({ name: field.name, label: field.labels[0]?.innerText ?? null }))`;

export function launchBaseline(executablePath: string): Promise<Browser> {
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return launch({ executablePath, headless: /headless.shell/.test(executablePath) ? 'shell' : true, args });
}

/** Reads each URL, and gives the number of fields found. */
export async function runBaseline(browser: Browser, urls: string[], options: BaselineOptions): Promise<number> {
  const waiting = urls.values();
  let fields = 0;
  const work = async (): Promise<void> => {
    for (const url of waiting) {
      const page = await browser.newPage();
      await page.goto(url, { waitUntil: options.waitForIdle ? 'networkidle0' : 'load', timeout: 0 });
      const found = (await page.evaluate(READ_LABELS)) as unknown[];
      fields += found.length;
      await page.close();
    }
  };
  await Promise.all(Array.from({ length: options.concurrency }, work));
  return fields;
}
