import assert from 'node:assert/strict';
import type { Installation } from './installation.js';
import { Ledger } from './ledger.js';
import { descendantsOf, megabytesOf } from './processes.js';

const BATCHES = 20;
const BATCH_PAGES = 250;
/** Memory is flat if its last quarter is within this of its second. The first is spent warming up. */
const GROWTH = 1.15;

function median(values: number[]): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!);
}

/** 5,000 pages through one server, with its memory and its browser's measured after each batch. */
export async function soak(installation: Installation): Promise<string> {
  const ledger = new Ledger(installation);
  const samples = { server: [] as number[], browser: [] as number[] };
  await installation.start();
  const pid = installation.server.process.pid!;
  for (let batch = 1; batch <= BATCHES; batch++) {
    await ledger.enqueue(BATCH_PAGES);
    await ledger.waitForBatches();
    const [server, browser] = [
      megabytesOf(pid),
      descendantsOf(pid).reduce((sum, each) => sum + megabytesOf(each.pid), 0),
    ];
    samples.server.push(server);
    samples.browser.push(browser);
    console.error(`  ${batch * BATCH_PAGES} pages: server ${server.toFixed()} MB, browser ${browser.toFixed()} MB`);
  }
  const stored = await ledger.settle();
  const trends = Object.entries(samples).map(([name, sizes]) => {
    const [early, late] = [median(sizes.slice(BATCHES / 4, BATCHES / 2)), median(sizes.slice(-BATCHES / 4))];
    assert(late <= GROWTH * early, `The ${name}'s memory grew from ${early} MB to ${late} MB.`);
    return `${name} ${early} MB, then ${late} MB`;
  });
  return [...trends, stored].join('; ');
}
