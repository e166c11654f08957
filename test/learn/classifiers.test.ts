import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { seededRandom } from '../../src/common/random.js';
import { trainC45 } from '../../src/learn/c45.js';
import { decisionTreeSchema, printDecisionTree, treeProbability } from '../../src/learn/decision-tree.js';
import { bayesProbability, trainNaiveBayes } from '../../src/learn/naive-bayes.js';

/** Quinlan's fourteen days: outlook, temperature, humidity, wind, and whether to play. */
const DAYS = [
  [0, 85, 85, 0, 0],
  [0, 80, 90, 1, 0],
  [1, 83, 86, 0, 1],
  [2, 70, 96, 0, 1],
  [2, 68, 80, 0, 1],
  [2, 65, 70, 1, 0],
  [1, 64, 65, 1, 1],
  [0, 72, 95, 0, 0],
  [0, 69, 70, 0, 1],
  [2, 75, 80, 0, 1],
  [0, 75, 70, 1, 1],
  [1, 72, 90, 1, 1],
  [1, 81, 75, 0, 1],
  [2, 71, 91, 1, 0],
].map((day) => ({ row: day.slice(0, 4), positive: day[4] === 1 }));
const WEATHER = [
  { name: 'outlook', values: ['sunny', 'overcast', 'rainy'] },
  { name: 'temperature' },
  { name: 'humidity' },
  { name: 'windy', values: ['no', 'yes'] },
];

test("C4.5 grows Quinlan's tree from his weather data", () => {
  expect(printDecisionTree(trainC45(DAYS, WEATHER), WEATHER).split('\n')).toEqual([
    'outlook = sunny',
    '|   humidity <= 70: true (2)',
    '|   humidity > 70: false (3)',
    'outlook = overcast: true (4)',
    'outlook = rainy',
    '|   windy = no: true (3)',
    '|   windy = yes: false (2)',
  ]);
});

test('pruning leaves the rule and drops the noise', () => {
  const random = seededRandom(1);
  const samples = Array.from({ length: 1000 }, () => {
    const row = [random(), Math.floor(3 * random())];
    return { row, positive: row[0]! > 0.5 !== random() < 0.1 };
  });
  const tree = trainC45(samples, [{ name: 'signal' }, WEATHER[0]!]);
  expect(tree).toHaveLength(3);
  expect(tree[0]!.test!.threshold).toBeCloseTo(0.5, 1);
});

test('any samples give a valid tree and a probability', () => {
  const row = fc.tuple(fc.nat(2), fc.nat(99), fc.nat(5), fc.nat(1));
  const holds = (samples: typeof DAYS, asked: number[]) => {
    const probability = treeProbability(decisionTreeSchema(WEATHER).parse(trainC45(samples, WEATHER)), asked);
    expect(probability > 0 && probability < 1).toBe(true);
  };
  fc.assert(
    fc.property(fc.array(fc.record({ row, positive: fc.boolean() }), { maxLength: 80, size: 'max' }), row, holds),
    { seed: 1 },
  );
});

test('naive Bayes multiplies smoothed likelihoods', () => {
  const model = trainNaiveBayes(
    DAYS.map(({ row, positive }) => ({ row: [row[0]!, row[3]!], positive })),
    [WEATHER[0]!, WEATHER[3]!],
  );
  const [play, stay] = [10 * (3 / 12) * (4 / 11), 6 * (4 / 8) * (4 / 7)];
  expect(bayesProbability(model, [0, 1])).toBeCloseTo(play / (play + stay), 3);
});
