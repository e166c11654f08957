import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { formlex, jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const left = [
  { id: 'l1', label: 'Surname', name: 'sn', type: 'text', values: [] },
  { id: 'l2', label: 'State', type: 'select', values: ['CA', 'NY'] },
];
const right = [
  { id: 'r1', label: 'Region', values: ['New York', 'California'] },
  { id: 'r2', label: 'Last name' },
];
const pair = JSON.stringify({ id: 'p', left: { fields: left }, right: { fields: right } });

const folder = scratchFolder({
  'pairs.jsonl.gz': gzipSync(`\ufeff${pair}\r\n\r\n`),
  'forms.jsonl': [left, right].map((fields, id) => JSON.stringify({ id, domain: 'd', fields })).join('\n'),
  'twice.jsonl': JSON.stringify({ left: { fields: [left[0], left[0]] }, right: { fields: right } }),
  'list.json': JSON.stringify(left),
  'page.html': '<form><label>E-mail <input name="a"></label><label>Family name <input name="b"></label></form>',
});
const match = (...args: string[]) => formlex(['match', ...args], { cwd: folder });

test('a file of pairs gives their matches, with the options that agree', async () => {
  const [result] = jsonLines((await match('pairs.jsonl.gz')).stdout);
  expect(result).toMatchObject({
    id: 'p',
    matches: [
      ['l1', 'r2'],
      ['l2', 'r1'],
    ],
  });
  expect(result.correspondences[1].options[0]).toMatchObject({ left: { text: 'CA' }, right: { text: 'California' } });
});

test('a file of single forms gives their concepts', async () => {
  const [first, second] = jsonLines((await match('forms.jsonl')).stdout);
  expect(second.concepts).toEqual(first.concepts.toReversed());
  expect(new Set(first.concepts).size).toBe(2);
});

test('a list is matched with a page', async () => {
  const { stdout } = await match('list.json', join(folder, 'page.html'), '--format', 'csv');
  expect(stdout.trim().split('\n').slice(1)).toEqual([expect.stringMatching(/^l1,sn,Surname,\/html.*,b,Family name,/)]);
});

test.each([
  ['twice.jsonl', /line 1: left\.fields\.1\.id: Two fields have the id l1/],
  ['page.html', /Give a second page/],
])('%s alone is refused with the reason', async (file, reason) => {
  expect(await match(file)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(reason) });
});
