// The OntoBuilder pairs of forms: reading them, judging matches, and fitting the weights.
import { z } from 'zod';
import { groupBy } from '../../src/common/collections.js';
import { readJsonl } from '../../src/common/files.js';
import type { Tally } from '../../src/common/metrics.js';
import { lbfgs } from '../../src/learn/lbfgs.js';
import { compare, type Comparison } from '../../src/matching/evidence.js';
import { fieldListSchema } from '../../src/matching/field-list.js';
import { matchFields } from '../../src/matching/match-fields.js';
import { questionsOf } from '../../src/matching/questions.js';
import { oddsOf, probabilitiesOf, WEIGHED, type Weights } from '../../src/matching/scores.js';
import { withTypes } from '../../src/matching/types/with-types.js';
import { readModel } from '../../src/pipeline/model-file.js';
import { GENERIC_DOMAIN, shippedModelPath } from '../../src/pipeline/shipped-models.js';
import { corpusPath } from '../support.js';

const side = z.object({ site: z.string(), fields: fieldListSchema });
const pairSchema = z.object({
  id: z.string(),
  left: side,
  right: side,
  matches: z.array(z.tuple([z.string(), z.string()])),
});
export type Pair = z.output<typeof pairSchema>;

/** With the types that `formlex match` gives their fields. */
export async function readPairs(): Promise<Pair[]> {
  const types = await readModel(shippedModelPath('FIELD_TYPES', GENERIC_DOMAIN), 'FIELD_TYPES');
  const pairs = await readJsonl(corpusPath('matching', 'pairs.jsonl.gz'), pairSchema);
  for (const side of pairs.flatMap(({ left, right }) => [left, right]))
    side.fields = withTypes(side.fields, types.data);
  return pairs;
}

/** Pairs that share a site, directly or through other pairs, are one group. The largest comes first. */
export function groupsOf(pairs: Pair[]): Pair[][] {
  const parents = new Map<string, string>();
  const rootOf = (site: string): string => (parents.has(site) ? rootOf(parents.get(site)!) : site);
  for (const { left, right } of pairs) {
    if (rootOf(left.site) !== rootOf(right.site)) parents.set(rootOf(left.site), rootOf(right.site));
  }
  return [...groupBy(pairs, ({ left }) => rootOf(left.site)).values()].sort((a, b) => b.length - a.length);
}

export function tallyPairs(pairs: Pair[], weights: Weights): Tally {
  const tally = { wanted: 0, given: 0, right: 0 };
  for (const { left, right, matches } of pairs) {
    const wanted = new Set(matches.map(String));
    const given = matchFields(left.fields, right.fields, { weights });
    tally.wanted += wanted.size;
    tally.given += given.length;
    tally.right += given.filter((match) => wanted.has(String([match.left.id, match.right.id]))).length;
  }
  return tally;
}

const NAMES = ['bias', ...WEIGHED] as const;

/** The weights under which the gold matchings are likeliest, with a unit Gaussian prior on all but the bias. */
export function fitWeights(pairs: Pair[]): Weights {
  const cases = pairs.map(caseOf);
  const weightsAt = (point: Float64Array): Weights =>
    Object.fromEntries(NAMES.map((name, index) => [name, point[index]!])) as Weights;
  const objective = (point: Float64Array, gradient: Float64Array): number => {
    gradient.set(point.with(0, 0));
    let loss = gradient.reduce((sum, weight) => sum + weight ** 2 / 2, 0);
    for (const { comparison, gold } of cases) {
      const odds = oddsOf(comparison, weightsAt(point));
      const excess = probabilitiesOf(odds, comparison.right.length);
      loss += logPartition(odds, excess, comparison.right.length);
      for (const at of gold) {
        loss -= Math.log(odds[at]!);
        excess[at]!--;
      }
      for (const [index, name] of NAMES.entries()) {
        const table = name === 'bias' ? undefined : comparison.tables[name];
        for (let at = 0; at < excess.length; at++) gradient[index]! += excess[at]! * (table ? table[at]! : 1);
      }
    }
    return loss;
  };
  return weightsAt(lbfgs(objective, new Float64Array(NAMES.length).with(0, -5), { iterations: 40 }));
}

/** A pair's evidence, and the cells of its gold matches as far as they are one to one. */
function caseOf({ left, right, matches }: Pair): { comparison: Comparison; gold: number[] } {
  const [lefts, rights] = [questionsOf(left.fields), questionsOf(right.fields)];
  const indexOf = (questions: typeof lefts, id: string): number =>
    questions.findIndex(({ fields }) => fields.some((field) => field.id === id));
  const gold = matches
    .map(([one, other]) => [indexOf(lefts, one), indexOf(rights, other)] as const)
    .filter(([i, j], index, cells) => cells.findIndex(([row, column]) => row === i || column === j) === index);
  return { comparison: compare(lefts, rights), gold: gold.map(([i, j]) => i * rights.length + j) };
}

/** Bethe's estimate of the logarithm of the sum over all matchings. */
function logPartition(odds: Float64Array, probabilities: Float64Array, columns: number): number {
  const entropy = (p: number): number => (p > 0 ? -p * Math.log(p) : 0);
  const [freeRows, freeColumns] = [odds.length / columns, columns].map((count) => new Float64Array(count).fill(1));
  let sum = 0;
  for (let at = 0; at < odds.length; at++) {
    const p = probabilities[at]!;
    sum += p * Math.log(odds[at]!) + entropy(p) - entropy(1 - p);
    freeRows![Math.floor(at / columns)]! -= p;
    freeColumns![at % columns]! -= p;
  }
  return [...freeRows!, ...freeColumns!].reduce((total, p) => total + entropy(p), sum);
}
