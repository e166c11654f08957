import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { formlex, jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const CAPTIONS = ['Leaving from', 'Going to', 'Cabin'];
const TYPES = ['origin', 'destination', 'cabin'];

function pageOf(site: number, isLinked = false) {
  const rows = CAPTIONS.map((caption, at) => {
    const id = `f${site}${at}`;
    return `<p>${isLinked ? `<label for="${id}">${caption}</label>` : caption} <input id="${id}"></p>`;
  });
  return `<h1>Airline ${site}</h1><form>${rows.join('')}</form>`;
}

const fields = CAPTIONS.map((label, at) => ({ xpath: `/html/body/form/p[${at + 1}]/input`, label, type: TYPES[at] }));
const goldOf = (sites: number[]) =>
  sites.map((site) => JSON.stringify({ page: `pages/${site}.html`, fields })).join('\n');
const cwd = scratchFolder({
  ...Object.fromEntries([1, 2, 3, 4, 5].map((site) => [`pages/${site}.html`, pageOf(site)])),
  ...Object.fromEntries([1, 2, 3].map((site) => [`linked/${site}.html`, pageOf(site, true)])),
  'train.jsonl': goldOf([1, 2, 3, 4]),
  'test.jsonl': goldOf([5]),
  'wrong.jsonl': JSON.stringify({
    page: 'pages/5.html',
    fields: [
      { ...fields[0], label: 'Port', type: undefined },
      { xpath: '/html/body/select', label: 'Gone' },
    ],
  }),
  'broken.jsonl': `${goldOf([1])}\n{"page": "pages/2.html", "fields": [{"label": "A"}]}`,
});
const run = (line: string) => formlex(line.split(' '), { cwd });

test('types of your own are learned from a few forms, and hold on another', async () => {
  expect(await run('train types train.jsonl --out types.model')).toMatchObject({ status: 0, stdout: '' });
  const [{ slices, misses }] = jsonLines((await run('eval test.jsonl --model types.model --json')).stdout);
  expect([slices.type.f1, slices.label.f1, misses]).toEqual([1, 1, []]);
});

test('plain pages teach through their links, and the same data gives the same file', async () => {
  await Promise.all(['a', 'b'].map((name) => run(`train labels linked --out out/${name}.model`)));
  expect(readFileSync(join(cwd, 'out/a.model'))).toEqual(readFileSync(join(cwd, 'out/b.model')));
  expect((await run('eval linked --model out/a.model')).stdout).toMatch(/^label +9 +100.0 +100.0 +100.0/m);
});

test("the paper's algorithm is selectable", async () => {
  expect((await run('train labels train.jsonl --algorithm labelex --out paper.model')).stderr).toMatch(
    /labelex, from 4 pages/,
  );
  const [page] = jsonLines((await run('extract pages/5.html --model paper.model --format jsonl')).stdout);
  expect(page.forms[0].fields.map((field: any) => field.label)).toEqual(CAPTIONS);
});

test('eval lists wrong answers, and counts a gold field that the page lacks as missed', async () => {
  const { stdout } = await run('eval wrong.jsonl');
  expect(stdout).toMatch(/^label +Port +Leaving from .*p\[1\]\/input\[1\]$/m);
  expect(stdout).toMatch(/^label +Gone +\(none\) /m);
});

test('bad gold is refused with its line', async () => {
  expect(await run('train labels broken.jsonl --out never.model')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/broken.jsonl, line 2: fields.0.xpath/),
  });
});
