import { afterAll, describe, expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { launch, type Frame, type Page } from 'puppeteer-core';
import { captureScript } from '../../src/render/capture-script.js';
import { findBrowser } from '../../src/render/find-browser.js';
import { snapshotOfPage } from '../../src/render/held-page.js';
import { parseSnapshot } from '../../src/snapshot/format.js';
import type { ElementAddress } from '../../src/snapshot/types.js';
import { testSite } from './site.js';
import { fieldNamed, fieldsOf, namesOf } from './support.js';

const site = await testSite();
const executablePath = await findBrowser();
const headless = /headless.shell/.test(executablePath) ? 'shell' : true;
const browser = await launch({ executablePath, headless, args: ['--no-sandbox', '--site-per-process'] });
afterAll(() => browser.close());

async function open(html: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(site.serve('/', `<!doctype html>${html}`));
  return page;
}

site.serve('/card', `<p>Card <input data-is="card"><iframe srcdoc="<input data-is='code'>"></iframe>`);
const NESTED = `<p><input data-is="first" class="generated"><input data-is="second" name='a"b >>>> c'>
  <input type="radio" name="r" value="1" data-is="one"><input type="radio" name="r" value="2" data-is="two">
  <p id="host"></p><iframe src="${site.alias}/card" height="400"></iframe>
  <script>
    document.querySelector('.generated').id = 'field-' + Math.floor(1e8 + Math.random() * 1e8);
    host.attachShadow({ mode: 'open' }).innerHTML = '<div><input data-is="deep"></div><input data-is="shallow">';
  </script>`;
const NESTED_FIELDS = ['first', 'second', 'one', 'two', 'deep', 'shallow', 'card', 'code'];

describe('a page that the caller holds', () => {
  async function resolve(page: Page, { frames, selector }: ElementAddress) {
    let frame: Frame = page.mainFrame();
    for (const each of frames) frame = (await (await frame.$(each))!.contentFrame())!;
    return frame.$$eval(selector, (found) => found.map((element) => element.getAttribute('data-is')).join());
  }

  test('has selectors that reach into frames and shadow roots, and survive a reload', async () => {
    const page = await open(NESTED);
    const fields = fieldsOf(await snapshotOfPage(page));
    await page.reload();
    expect(await Promise.all(fields.map((field) => resolve(page, field)))).toEqual(NESTED_FIELDS);
  });

  test('gives away nothing that was typed or chosen', async () => {
    const page =
      await open(`<p>Name <input id="plain" value="Default"><p>Town <input id="mirrored" oninput="setAttribute('value', value)">
      <p>Note <textarea id="note" oninput="textContent = value"></textarea><p>Word <input id="word" type="password">
      <label>Story <div id="story" contenteditable></div></label>
      <p><input id="echoed" oninput="document.title = echo.textContent = title = 'Results for ' + value"><b id="echo"></b>
      <p><select id="size"><option>S<option>L</select><input id="agree" type="checkbox">`);
    for (const id of ['plain', 'mirrored', 'note', 'word', 'story', 'echoed']) await page.type(`#${id}`, `typed-${id}`);
    await page.select('#size', 'L');
    await page.click('#agree');
    const snapshot = await snapshotOfPage(page);
    expect(JSON.stringify(snapshot)).not.toContain('typed');
    expect(['plain', 'size'].map((id) => fieldNamed(snapshot, id).defaultValue)).toEqual(['Default', 'S']);
    expect(fieldNamed(snapshot, 'agree').defaultChecked).toBeUndefined();
  });

  test('is explored only when that is asked for, and works as before afterwards', async () => {
    const page =
      await open(`<form action="/sent"><input type="checkbox" name="a" onchange="more.hidden = !checked; fetch('/told')">
      <input id="more" hidden><button>Send</button></form>`);
    expect(namesOf(await snapshotOfPage(page))).toEqual(['a']);
    expect(namesOf(await snapshotOfPage(page, { explore: true }))).toEqual(['a', 'more']);
    await Promise.all([page.waitForNavigation(), page.click('button')]);
    expect(site.requests.filter((request) => !request.includes('favicon'))).toEqual(['GET /', 'GET /sent?']);
  });
});

test('Playwright takes the same snapshot with the capture script, frames included', async () => {
  const held = await snapshotOfPage(await open(NESTED));
  const playwright = await chromium.launch({ executablePath });
  try {
    const page = await playwright.newPage();
    await page.goto(site.url);
    const captures = await Promise.all(
      page.frames().map((frame) => frame.evaluate(`${captureScript()}; formlex.captureFrame()`)),
    );
    const snapshot = parseSnapshot(await page.evaluate((all) => (globalThis as any).formlex.snapshot(all), captures));
    const addresses = (each: typeof held) =>
      fieldsOf(each).map(({ fingerprint, frames, selector }) => [fingerprint, frames, selector]);
    expect(addresses(snapshot)).toHaveLength(NESTED_FIELDS.length);
    expect(addresses(snapshot)).toEqual(addresses(held));
  } finally {
    await playwright.close();
  }
});
