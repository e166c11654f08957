import { describe, expect, test } from '@jest/globals';
import type { Judgement } from '../../src/common/metrics.js';
import { assess, CORRECTIONS_SLICE, type Assessment } from '../../src/registry/evidence.js';
import { decideGate, describeAssessment } from '../../src/registry/gate.js';

function answers(slice: string, right: number, total: number): Judgement[] {
  return Array.from({ length: total }, (_, index) => ({
    item: `${index}`,
    slices: [slice],
    wanted: 'a',
    given: 'b',
    right: index < right,
  }));
}

function scored(right: number, total: number, mendedOfFifty = 0): Assessment {
  const judgements = [...answers('label', right, total), ...answers(CORRECTIONS_SLICE, mendedOfFifty, 50)];
  return assess({ sources: 5, answers: total }, 'label', judgements);
}

function decide(candidate: Assessment, incumbent: Assessment | null, leftOut = 0) {
  return decideGate('LABELS', { candidate, incumbent, leftOut }, { candidate: 'shop v2', incumbent: 'shop v1' });
}

describe('the gate', () => {
  test('passes a version that is as good as production, or that has none to beat', () => {
    expect(decide(scored(36, 40), scored(36, 40)).refusal).toBeNull();
    expect(decide(scored(20, 40), null)).toEqual({
      refusal: null,
      message: 'shop v2 has F1 50.0 on 40 fields in 5 forms.',
    });
  });

  test('refuses a version that mends fifty corrections but breaks four other fields, with both figures', () => {
    expect(decide(scored(34, 40, 50), scored(38, 40, 0))).toEqual({
      refusal: 'WORSE_THAN_PRODUCTION',
      message: expect.stringContaining('F1 85.0 against 95.0 for production (shop v1)'),
    });
  });

  test('refuses a version that is as good elsewhere but loses corrected fields', () => {
    expect(decide(scored(38, 40, 10), scored(38, 40, 30)).message).toMatch(/worse.*and the corrections/);
  });

  test('never shows two equal figures as the reason for a refusal', () => {
    expect(decide(scored(9000, 10_000), scored(9001, 10_000)).message).toContain('90.00 against 90.01');
  });

  test('is not swayed by corrections alone, and says what is missing', () => {
    const { refusal, message } = decide(scored(6, 6, 50), scored(0, 6, 0), 1);
    expect(refusal).toBe('TOO_LITTLE_DATA');
    expect(message).toMatch(/6 fields in 5 forms, where it takes 20 fields in 3 forms.*1 other form,.*confirm more/);
  });

  test('gives no figure for too little data', () => {
    expect(scored(6, 6).slices).toEqual({});
    expect(describeAssessment('LABELS', scored(6, 6))).toMatch(/^Too little data to judge/);
  });
});
