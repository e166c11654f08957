// Chromium's own label inference, read live from the attribute that its autofill puts on each control.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import puppeteer, { type Page } from 'puppeteer-core';
import type { NamedExample } from '../../src/pipeline/examples.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';

/** The headless shell has no autofill, so this must be the full browser. */
export const FULL_CHROMIUM = process.env.FORMLEX_FULL_CHROMIUM ?? '/usr/bin/chromium';

type Labels = [fingerprint: string, label: string | null][];

export async function chromiumLabels(
  examples: NamedExample[],
): Promise<{ version: string; labels: Map<NamedExample, Labels> }> {
  const pages = await Promise.all(examples.map(({ page }) => readFile(page)));
  const server = createServer((request, response) => {
    const page = pages[Number(/^\/page-(\d+)$/.exec(request.url!)?.[1])];
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await puppeteer.launch({
    executablePath: FULL_CHROMIUM,
    defaultViewport: { width: 1280, height: 800 },
    args: [
      '--enable-features=AutofillShowTypePredictions',
      '--disable-features=AutofillServerCommunication',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--no-proxy-server',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  });
  try {
    const tab = await browser.newPage();
    const labels = new Map<NamedExample, Labels>();
    for (const [index, example] of examples.entries()) {
      await tab.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/page-${index}`);
      labels.set(example, await readLabels(tab, example));
    }
    return { version: await browser.version(), labels };
  } finally {
    await browser.close();
    server.close();
  }
}

async function readLabels(tab: Page, { snapshot }: NamedExample): Promise<Labels> {
  // A page on which autofill finds nothing never gets the attribute.
  await tab.waitForSelector('[autofill-information]', { timeout: 3000 }).catch(() => undefined);
  const fields = reportedFields(snapshot).map(({ field }) => field);
  const notes = await tab.evaluate(
    (xpaths) =>
      xpaths.map((xpath) => {
        const control = document.evaluate(xpath, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE).singleNodeValue;
        return (control as Element | null)?.getAttribute('autofill-information') ?? '';
      }),
    fields.map(({ xpath }) => xpath),
  );
  // Chromium repeats a label that it finds in two ways ("PIN PIN"), which is not held against it.
  const labelIn = (note: string): string | null =>
    /^label: (.*)$/m
      .exec(note)?.[1]!
      .trim()
      .replace(/^(.+) \1$/, '$1') || null;
  return fields.map(({ fingerprint }, index) => [fingerprint, labelIn(notes[index]!)]);
}
