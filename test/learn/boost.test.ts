import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seededRandom } from '../../src/common/random.js';
import { BINS, binRows } from '../../src/learn/bin-rows.js';
import { boost, type Question } from '../../src/learn/boost.js';
import { forestSchema, ForestScorer, type Forest } from '../../src/learn/forest.js';

const FEATURES = ['a', 'b', 'noise'];
const SETTINGS = { rounds: 60, leaves: 8, depth: 4, rate: 0.3, ridge: 1, leastEvidence: 0.5, featureShare: 1, seed: 1 };

/** Four options each, of which the one with the highest `merit` is right. */
function questionsOf(count: number, seed: number, merit: (a: number, b: number) => number): Question[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const rows = Float32Array.from({ length: 12 }, random);
    const merits = [0, 3, 6, 9].map((at) => merit(rows[at]!, rows[at + 1]!));
    return { rows, right: merits.map((value) => value === Math.max(...merits)), weight: 1 };
  });
}

function accuracy(forest: Forest, questions: Question[]) {
  const scorer = new ForestScorer(forest, FEATURES);
  const right = questions.filter(({ rows, right }) => {
    const scores = scorer.score(rows);
    return right[scores.indexOf(Math.max(...scores))];
  });
  return right.length / questions.length;
}

const product = (a: number, b: number) => (a - 0.3) * (b - 0.3);
const forest = boost(questionsOf(600, 1, product), FEATURES, SETTINGS);

test('boosting learns a ranking that depends on two features together', () => {
  expect(accuracy(forest, questionsOf(300, 2, product))).toBeGreaterThan(0.8);
});

test('the same questions and seed give the same forest, and JSON keeps it', () => {
  const again = boost(questionsOf(600, 1, product), FEATURES, SETTINGS);
  expect(forestSchema(FEATURES).parse(JSON.parse(JSON.stringify(again)))).toEqual(forest);
});

test('building on a forest keeps its trees and can overturn them', () => {
  const opposite = (a: number, b: number) => -product(a, b);
  const before = structuredClone(forest);
  const turned = boost(questionsOf(600, 3, opposite), FEATURES, { ...SETTINGS, base: forest });
  expect(forest).toEqual(before);
  expect(turned.trees.slice(0, forest.trees.length)).toEqual(forest.trees);
  expect(accuracy(turned, questionsOf(300, 4, opposite))).toBeGreaterThan(0.6);
});

test('a forest finds its features by name, wherever a later release puts them', () => {
  const moved = new ForestScorer(forest, ['new', 'noise', 'b', 'a']).score(Float32Array.of(7, 0.3, 0.2, 0.9));
  expect(moved).toEqual(new ForestScorer(forest, FEATURES).score(Float32Array.of(0.9, 0.2, 0.3)));
});

test('contributions add up to the score, less the values of the roots', () => {
  const scorer = new ForestScorer(forest, FEATURES);
  const roots = forest.trees.reduce((sum, tree) => sum + tree.value[0]!, 0);
  const rows = fc.float32Array({ minLength: 3, maxLength: 3, min: 0, max: 1, noNaN: true });
  const holds = (row: Float32Array) => {
    expect(scorer.contributions(row).reduce((sum, amount) => sum + amount, roots)).toBeCloseTo(
      scorer.score(row)[0]!,
      3,
    );
  };
  fc.assert(fc.property(rows, holds), { seed: 1 });
});

test("a value's bin is the number of thresholds that it exceeds", () => {
  const columns = fc.array(fc.integer({ min: -500, max: 500 }), { minLength: 1, maxLength: 300, size: 'max' });
  const holds = (values: number[]) => {
    const { bins, thresholds } = binRows([Float32Array.from(values)], 1);
    expect(thresholds[0]!.length).toBeLessThan(BINS);
    expect([...bins]).toEqual(values.map((value) => thresholds[0]!.filter((threshold) => value > threshold).length));
  };
  fc.assert(fc.property(columns, holds), { seed: 1 });
});

test('a forest with a loop or an unknown feature is refused', () => {
  const loop = { feature: [0, -1], threshold: [0, 0], left: [0, 0], value: [0, 0] };
  expect(forestSchema(FEATURES).safeParse({ features: ['a'], trees: [loop] }).success).toBe(false);
  expect(forestSchema(FEATURES).safeParse({ features: ['z'], trees: [] }).success).toBe(false);
});
