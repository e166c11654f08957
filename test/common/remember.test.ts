import { expect, jest, test } from '@jest/globals';
import { remember } from '../../src/common/remember.js';

test('a result is computed once, until long texts have filled the room', () => {
  const compute = jest.fn((text: string) => text.length);
  const lengthOf = remember(compute);
  expect([lengthOf('name'), lengthOf('name')]).toEqual([4, 4]);
  expect(compute).toHaveBeenCalledTimes(1);
  for (const text of ['x'.repeat(1_000_000), 'other', 'name']) lengthOf(text);
  expect(compute).toHaveBeenCalledTimes(4);
});
