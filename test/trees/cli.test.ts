import { join } from 'node:path';
import { beforeAll, expect, it } from '@jest/globals';
import { packagePath } from '../../src/common/package-path.js';
import { formlex, jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';

const cwd = packagePath('examples/trees');
const folder = scratchFolder({ 'bad.xml': '<a>\n<b></a>' });
const [books, listings] = [join(folder, 'books.model'), join(folder, 'listings.model')];
const tree = (...args: string[]) => formlex(['tree', ...args], { cwd });

beforeAll(
  () => Promise.all([tree('train', 'books', '--out', books), tree('train', 'listings', '--out', listings)]),
  120_000,
);

it('extracts a record from a new page, having seen the values of two', async () => {
  const { stdout } = await tree('label', 'new-book.html', '--model', books, '--format', 'records');
  const record = { title: 'The Dispossessed', author: ['Ursula K. Le Guin'], price: '$10.25', isbn: '9780061054884' };
  expect(jsonLines(stdout)).toEqual([{ id: 'new-book.html', record }]);
});

it("maps a new source's paths to the mediated schema", async () => {
  const { stdout } = await tree('label', 'new-listing.xml', '--model', listings, '--format', 'mapping');
  expect(jsonLines(stdout)[0].mapping.map(({ path, label }: any) => `${path} ${label}`)).toEqual([
    '/property listing',
    '/property/askingPrice price',
    '/property/contact_telephone phone',
    '/property/addr address',
  ]);
});

it('reports a bad document, labels the next, and fails', async () => {
  const { stdout, status } = await tree('label', join(folder, 'bad.xml'), 'new-listing.xml', '--model', listings);
  const [bad, good] = jsonLines(stdout);
  expect(bad.error).toContain('line 2, column 4');
  expect(good.labels['/property[1]/addr[1]']).toBe('address');
  expect(good.confidence['/property[1]/addr[1]']).toBeGreaterThan(0.5);
  expect(status).toBe(1);
});
