import { InputError } from '../common/errors.js';
import { checkLimit } from '../common/limits.js';
import { rounded } from '../common/rounded.js';
import type { NamedValue } from '../labels/types.js';
import { assign } from './assign.js';
import { compare, EVIDENCE, type Comparison } from './evidence.js';
import type { Field, PairVerdict, Verdict } from './field.js';
import { pairOptions, type OptionMatch } from './match-options.js';
import { otherPartsOf } from './parts.js';
import { questionsOf, type Question } from './questions.js';
import { oddsOf, probabilitiesOf, WEIGHTS, type Weights } from './scores.js';

export interface Correspondence<Left = Field, Right = Left> {
  left: Left;
  right: Right;
  /** The probability that the two ask for the same thing, given the other fields of both forms. */
  score: number;
  /** It belongs to the best consistent assignment. */
  assigned: boolean;
  verdict: Verdict | null;
  /** Each from -1 (against) to 1 (for). */
  evidence: NamedValue[];
  /** The options that mean the same, for an assigned pair. */
  options: OptionMatch[];
}

export interface MatchOptions<Left, Right> {
  /** Also give each left field's best partners, up to this many, assigned or not. */
  top?: number;
  /** They outrank the scores, and the last one on a pair counts. A judged pair is always given. */
  verdicts?: readonly PairVerdict<Left, Right>[];
  weights?: Weights;
}

/** A pair can be assigned above this probability, or if only rivals as good as itself hold it below. */
const THRESHOLD = 0.25;

/** Which fields of two forms ask for the same thing. In the order of the left fields, each one's best partner first. */
export function matchFields<Left extends Field, Right extends Field>(
  left: readonly Left[],
  right: readonly Right[],
  { top = 0, verdicts = [], weights = WEIGHTS }: MatchOptions<Left, Right> = {},
): Correspondence<Left, Right>[] {
  const [lefts, rights] = [questionsOf(left), questionsOf(right)];
  checkLimit('matchedFields', Math.max(lefts.length, rights.length));
  const columns = rights.length;
  const comparison = compare(lefts, rights);
  const judged = locate(verdicts, lefts, rights);
  const { scores, assigned } = decide(comparison, judged, weights);
  const shown = new Set([...assigned, ...judged.keys(), ...bestOfRows(scores, columns, top)]);
  const correspondences = [...shown].flatMap((at) => {
    const evidence = EVIDENCE.map((name) => ({ name, value: rounded(comparison.tables[name][at]!) }));
    const pair = { score: rounded(scores[at]!), assigned: assigned.has(at), verdict: null, evidence };
    return spread(lefts[Math.floor(at / columns)]!, rights[at % columns]!, pair, judged.get(at) ?? []);
  });
  const order = new Map(left.map((field, index) => [field, index]));
  return correspondences.sort(
    (a, b) => order.get(a.left)! - order.get(b.left)! || Number(b.assigned) - Number(a.assigned) || b.score - a.score,
  );
}

type Judged<Left = unknown, Right = unknown> = Map<number, PairVerdict<Left, Right>[]>;

/** The standing verdicts, by the cell of the questions that they are about. */
function locate<Left extends Field, Right extends Field>(
  verdicts: readonly PairVerdict<Left, Right>[],
  lefts: Question<Left>[],
  rights: Question<Right>[],
): Judged<Left, Right> {
  const [rows, columns] = [lefts, rights].map(
    (side) =>
      new Map<Field, number>(side.flatMap(({ fields }, index) => fields.map((field) => [field, index] as const))),
  );
  const judged: Judged<Left, Right> = new Map();
  for (const verdict of verdicts) {
    const [row, column] = [rows!.get(verdict.left), columns!.get(verdict.right)];
    if (row === undefined || column === undefined) {
      throw new InputError('A verdict names a field that is not on its side. Give the same objects as in the lists.');
    }
    const at = row * rights.length + column;
    const others = (judged.get(at) ?? []).filter(({ left, right }) => left !== verdict.left || right !== verdict.right);
    judged.set(at, [...others, verdict]);
  }
  return judged;
}

function decide(
  comparison: Comparison,
  judged: Judged,
  weights: Weights,
): { scores: Float64Array; assigned: Set<number> } {
  const { left, right } = comparison;
  const columns = right.length;
  const odds = oddsOf(comparison, weights);
  const accepted = new Set<number>();
  for (const [at, verdicts] of judged) {
    const [row, column] = [Math.floor(at / columns), at % columns];
    if (verdicts.some(({ verdict }) => verdict === 'ACCEPTED')) {
      accepted.add(at);
      for (let j = 0; j < columns; j++) odds[row * columns + j] = 0;
      for (let i = 0; i < left.length; i++) odds[i * columns + column] = 0;
    } else if (left[row]!.question.fields.length * right[column]!.question.fields.length === 1) odds[at] = 0;
  }
  const scores = probabilitiesOf(odds, columns);
  for (const at of accepted) scores[at] = 1;
  const best = assign(
    scores.map((score, at) => (score > THRESHOLD || odds[at]! > 1 ? score : 0)),
    columns,
  );
  const assigned = new Set([...accepted, ...best.map(([row, column]) => row * columns + column)]);
  addParts(comparison, assigned, scores, judged);
  return { scores, assigned };
}

/**
 * Where a whole is assigned to a part, the other parts follow, unless they have partners or verdicts of their own.
 * They are no longer rivals, so each gets the sum of their scores.
 */
function addParts({ left, right }: Comparison, assigned: Set<number>, scores: Float64Array, judged: Judged): void {
  const columns = right.length;
  const cells = [...assigned].map((at) => [Math.floor(at / columns), at % columns] as const);
  const [takenRows, takenColumns] = [new Set(cells.map(([row]) => row)), new Set(cells.map(([, column]) => column))];
  for (const [row, column] of cells) {
    const claim = (indexes: number[], taken: Set<number>, cellOf: (index: number) => number): number[] => {
      const free = indexes.filter((index) => !taken.has(index) && !judged.has(cellOf(index)));
      for (const index of free) taken.add(index);
      return free.map(cellOf);
    };
    const together = [
      row * columns + column,
      ...claim(otherPartsOf(left[row]!, right, column), takenColumns, (j) => row * columns + j),
      ...claim(otherPartsOf(right[column]!, left, row), takenRows, (i) => i * columns + column),
    ];
    const score = Math.min(
      1,
      together.reduce((sum, at) => sum + scores[at]!, 0),
    );
    for (const at of together) {
      assigned.add(at);
      scores[at] = score;
    }
  }
}

function bestOfRows(scores: Float64Array, columns: number, top: number): number[] {
  const best: number[] = [];
  for (let start = 0; top > 0 && start < scores.length; start += columns) {
    const cells = Array.from({ length: columns }, (_, column) => start + column);
    best.push(...cells.sort((a, b) => scores[b]! - scores[a]!).slice(0, top));
  }
  return best;
}

/** From questions to their fields. A list goes with each radio of a set, and two sets go option by option. */
function spread<Left extends Field, Right extends Field>(
  left: Question<Left>,
  right: Question<Right>,
  pair: Omit<Correspondence, 'left' | 'right' | 'options'>,
  verdicts: PairVerdict<Left, Right>[],
): Correspondence<Left, Right>[] {
  const bothSets = left.fields.length > 1 && right.fields.length > 1;
  const alike = pair.assigned || bothSets ? pairOptions(left.options, right.options) : [];
  const fieldOf = <F>({ fields }: { fields: F[] }, option: number): F => fields[fields.length > 1 ? option : 0]!;
  const fieldPairs = bothSets
    ? alike.map(([i, j]) => ({ left: left.fields[i]!, right: right.fields[j]! }))
    : left.fields.flatMap((one) => right.fields.map((other) => ({ left: one, right: other })));
  const isOverruled = (fields: { left: Left; right: Right }): boolean =>
    verdicts.some((judged) => {
      const shared = Number(judged.left === fields.left) + Number(judged.right === fields.right);
      return shared === 2 || (bothSets && shared === 1 && judged.verdict === 'ACCEPTED');
    });
  return [...verdicts, ...fieldPairs.filter((fields) => !isOverruled(fields))].map((fields) => {
    const verdict = 'verdict' in fields ? (fields.verdict as Verdict) : null;
    const standing = verdict === 'REJECTED' ? { ...pair, score: 0, assigned: false } : pair;
    const own = alike.filter(([i, j]) => fieldOf(left, i) === fields.left && fieldOf(right, j) === fields.right);
    const options = standing.assigned
      ? own.map(([i, j]) => ({ left: left.options[i]!, right: right.options[j]! }))
      : [];
    return { left: fields.left, right: fields.right, ...standing, verdict, options };
  });
}
