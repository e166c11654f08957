import { expect, it } from '@jest/globals';
import { parseDocument } from '../../src/trees/document.js';
import { treeExamplesOf } from '../../src/trees/examples.js';
import { labelTree } from '../../src/trees/label.js';
import { recordOf } from '../../src/trees/record.js';
import { LabelShares } from '../../src/trees/revise/label-shares.js';
import { lengthenList } from '../../src/trees/revise/lists.js';
import { trainTree } from '../../src/trees/train.js';

const page = (content: string) => parseDocument({ format: 'html', content });

it('labels one copy of a value, in whichever of its places a page has', () => {
  const shop = (price: string, hasBox: boolean) =>
    page(`<h1>Camera</h1>${hasBox ? `<div class=box>Today <b>${price}</b></div>` : ''}
      <table><tr><td>Was<td>$999<tr><td>Now<td>${price}</table>`);
  const model = trainTree(
    treeExamplesOf([
      ...['$10', '$25', '$40', '$55'].map((price) => ({ document: shop(price, true), labels: { '//b': 'price' } })),
      { document: shop('$70', false), labels: { '//tr[2]/td[2]': 'price' } },
    ]),
  );
  const found = (hasBox: boolean) => labelTree(shop('$85', hasBox), model).nodes;
  expect(found(true)).toMatchObject([{ label: 'price', node: { name: 'b' } }]);
  expect(found(false)).toMatchObject([{ label: 'price', node: { name: 'td' } }]);
  expect(labelTree(shop('$85', true), model, { decoding: 'document' }).nodes).toHaveLength(1);
  expect(model.habits.map(({ label }) => label)).toEqual(['price']);
});

it('finds a second author though no example had one, but not a lookalike that the examples leave out', () => {
  const book = (authors: string[], price: string) =>
    page(`<p>By ${authors.map((name) => `<a>${name}</a>`).join(', ')}</p><ul><li>${price}<li>In stock</ul>`);
  const model = trainTree(
    treeExamplesOf([
      { document: book(['Frank Herbert'], '$9'), values: { author: 'Frank Herbert', price: '$9' } },
      { document: book(['Jane Austen'], '$7'), values: { author: 'Jane Austen', price: '$7' } },
    ]),
  );
  expect(recordOf(labelTree(book(['Neil Gaiman', 'Terry Pratchett'], '$8'), model))).toEqual({
    author: ['Neil Gaiman', 'Terry Pratchett'],
    price: '$8',
  });
});

it('raises the likeliest items of a list that falls short, and leaves a full one as it is', () => {
  const habit = { fewest: 3, usual: 4 } as Parameters<typeof lengthenList>[2];
  const lengthened = (shares: number[]) => {
    const label = new LabelShares(Float64Array.from(shares.flatMap((share) => [1 - share, share])), 2, 1);
    lengthenList(label, [...shares.keys()], habit);
    return shares.map((_, node) => label.get(node));
  };
  expect(lengthened([0.2, 0.1, 0.2, 0.0001]).map((share) => share > 0.5)).toEqual([true, true, true, false]);
  expect(lengthened([0.9, 0.9, 0.9, 0.9, 0.9, 0.3])).toEqual([0.9, 0.9, 0.9, 0.9, 0.9, 0.3]);
});
