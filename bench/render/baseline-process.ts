// The baseline as a command: baseline-process BROWSER CONCURRENCY load|idle URL…
import { launchBaseline, runBaseline } from './baseline.js';

const [executablePath, concurrency, wait, ...urls] = process.argv.slice(2);
const browser = await launchBaseline(executablePath!);
console.log(await runBaseline(browser, urls, { concurrency: Number(concurrency), waitForIdle: wait === 'idle' }));
await browser.close();
