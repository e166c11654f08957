import { expect, test } from '@jest/globals';
import { summarise } from '../../src/common/metrics.js';

test('precision counts answers given, recall answers wanted, and calibration every confidence', () => {
  const judge = (wanted: string | null, given: string | null, confidence: number) => {
    return { item: '', slices: ['label'], wanted, given, right: wanted === given, confidence };
  };
  const { label } = summarise([
    judge('a', 'a', 0.95),
    judge('b', 'x', 0.95),
    judge('c', null, 0.2),
    judge(null, null, 1),
  ]);
  expect(label).toMatchObject({ items: 4, precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 });
  expect(label!.calibrationError).toBeCloseTo((0.9 + 0.2) / 4);
});
