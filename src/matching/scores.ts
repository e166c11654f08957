import { EVIDENCE, type Comparison, type EvidenceName } from './evidence.js';

/**
 * In log-odds. `npm run bench -- matching` fits them, and reports how they do on sites that they were not fitted to.
 * `label` and `name` count through `meaning` and `spelling`.
 */
export const WEIGHTS = {
  bias: -5,
  meaning: 5.5,
  spelling: 2.9,
  values: 0.8,
  type: 0.7,
  kind: 1.7,
  contrast: 0.7,
  repetition: 2.8,
  position: 0.4,
  neighbours: 1.6,
};

export type Weights = typeof WEIGHTS;

export const WEIGHED = EVIDENCE.filter((name): name is EvidenceName & keyof Weights => name in WEIGHTS);

/** The odds of each pair, taken alone. */
export function oddsOf({ tables }: Comparison, weights: Weights): Float64Array {
  const sums = new Float64Array(tables.meaning.length).fill(weights.bias);
  for (const name of WEIGHED) {
    const [table, weight] = [tables[name], weights[name]];
    for (let at = 0; at < sums.length; at++) sums[at]! += weight * table[at]!;
  }
  return sums.map(Math.exp);
}

const ROUNDS = 20;

/**
 * The probability of each pair, given that a question has at most one partner: a pair loses what its rivals gain.
 * By belief propagation over matchings (Williams and Lau, 2014), since the exact sum is a permanent.
 */
export function probabilitiesOf(odds: Float64Array, columns: number): Float64Array {
  const fromRows = new Float64Array(odds.length);
  const fromColumns = new Float64Array(odds.length).fill(1);
  const probabilities = new Float64Array(odds.length);
  const columnSums = new Float64Array(columns);
  for (let round = 0; round < ROUNDS; round++) {
    columnSums.fill(1);
    for (let row = 0; row < odds.length; row += columns) {
      let sum = 1;
      for (let at = row; at < row + columns; at++) sum += odds[at]! * fromColumns[at]!;
      for (let at = row; at < row + columns; at++) {
        const own = odds[at]! * fromColumns[at]!;
        probabilities[at] = own / sum;
        columnSums[at - row]! += fromRows[at] = odds[at]! / (sum - own);
      }
    }
    for (let at = 0; at < odds.length; at++) fromColumns[at] = 1 / (columnSums[at % columns]! - fromRows[at]!);
  }
  return probabilities;
}
