import { expect, test } from '@jest/globals';
import { findField } from '../../src/matching/find-field.js';
import { DAYS, MONTHS } from './fields.js';

const form = {
  fields: [
    { name: 'trip', kind: 'radio', group: 'Trip', label: 'Round trip', value: 'rt' },
    { name: 'trip', kind: 'radio', group: 'Trip', label: 'One way', value: 'ow' },
    { name: 'f1', label: 'Leaving from' },
    { name: 'f2', label: 'Going to' },
    { name: 'f3', label: 'Leave', kind: 'date' },
    { name: 'f4', label: 'Return date' },
    { name: 'f5', label: 'Departure time', options: ['Morning', 'Evening'] },
    { name: 'f6', label: 'Postleitzahl' },
    { name: 'f7', label: 'Frequent flyer programme' },
    { name: 'f8', label: null, type: 'email' },
    { name: 'f9', group: 'Date of birth', options: DAYS },
    { name: 'f10', group: 'Date of birth', options: MONTHS },
  ],
};

test.each([
  ['departure date', 'f3'],
  ['return date', 'f4'],
  ['origin', 'f1'],
  ['destination', 'f2'],
  ['zip code', 'f6'],
  ['frequent flier', 'f7'],
  ['e-mail address', 'f8'],
  ['birth month', 'f10'],
])('"%s" finds %s first', (description, name) => {
  expect(findField(form, description)[0]!.field.name).toBe(name);
});

test('a radio is found by its own label', () => {
  expect(findField(form, 'one way')[0]!.field.value).toBe('ow');
});

test('fields come best first, and none if nothing fits', () => {
  const scores = findField(form, 'date').map(({ score }) => score);
  expect(scores.length).toBeGreaterThan(2);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect([findField(form, 'shoe size'), findField(form, '')]).toEqual([[], []]);
});
