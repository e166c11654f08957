import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { normalisedLcs } from '../../src/labels/labelex/similarity.js';
import { sameLabel } from '../../src/labels/same-label.js';
import { simpsonIndex } from '../../src/labels/vocabulary.js';
import { cleanLabel, marksRequired } from '../../src/labels/wording.js';
import { stemsOf, wordsOf, wordsOfName } from '../../src/labels/words.js';

test('names and labels split into words in any script', () => {
  expect(wordsOfName('billingZIPCode_line2')).toEqual(['billing', 'zip', 'code', 'line', '2']);
  expect(wordsOf('Ваш Ｅ-mail')).toEqual(['ваш', 'e', 'mail']);
  expect(wordsOf('電話番号')).toEqual(['電話', '番号']);
  expect(stemsOf('Departing cities')).toEqual(['depart', 'citi']);
});

test.each([
  ['* First name:', 'First name', true],
  ['Email (required)', 'Email', true],
  ['Phone* (mobile) :', 'Phone (mobile)', true],
  ['お名前必須', 'お名前', true],
  ['-- Fuel type --', 'Fuel type', false],
  ['Nickname (optional)', 'Nickname (optional)', false],
  ['-5 °C or less', '-5 °C or less', false],
  ['Is a visa required?', 'Is a visa required?', false],
  ["Security code What's this?", 'Security code', false],
])('%s is reported as %s', (raw, label, required) => {
  expect([cleanLabel(raw), marksRequired(raw)]).toEqual([label, required]);
});

test('labels are the same despite case, punctuation and asides', () => {
  expect(sameLabel('E-mail address:', 'email ADDRESS')).toBe(true);
  expect(sameLabel('Password', 'Password (8 or more characters)')).toBe(true);
  expect(sameLabel('Name', 'Company name')).toBe(false);
  fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => sameLabel(a, b) === sameLabel(b, a)),
    { seed: 1 },
  );
});

test('the normalised LCS is 1 for a subsequence, and the same either way round', () => {
  expect(normalisedLcs('dptdate', 'departuredate')).toBe(1);
  expect(normalisedLcs('make', 'model')).toBe(0.5);
  fc.assert(
    fc.property(fc.string(), fc.string(), (a, b) => normalisedLcs(a, b) === normalisedLcs(b, a)),
    { seed: 1 },
  );
});

test('the Simpson index compares labels of different forms only', () => {
  expect(
    simpsonIndex([
      ['from', 'to'],
      ['from', 'date'],
    ]),
  ).toBe(0.25);
  expect(simpsonIndex([['from', 'from']])).toBe(0);
});
