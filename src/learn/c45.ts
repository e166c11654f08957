import { maxBy } from '../common/collections.js';
import { branchOf, DEEPEST, type DecisionTree } from './decision-tree.js';
import { countPositive, type Attribute, type Sample } from './samples.js';

/** At least two branches of a test must hold this many samples. */
const LEAST_BRANCH = 2;
/** C4.5's default confidence factor for pruning, and the normal deviate that goes with it. */
const CONFIDENCE = 0.25;
const DEVIATE = 0.6745;

interface Counts {
  count: number;
  positive: number;
}

interface Test {
  column: number;
  threshold?: number;
  gain: number;
  ratio: number;
}

interface Subtree extends Counts {
  /** A pessimistic estimate of its errors on unseen samples. */
  errors: number;
  test?: Test;
  children: Subtree[];
}

/** Quinlan's C4.5 (release 8) for two classes: gain ratio, numeric thresholds, and error-based pruning. */
export function trainC45(samples: Sample[], attributes: readonly Attribute[]): DecisionTree {
  const nodes: DecisionTree = [];
  const add = ({ count, positive, test, children }: Subtree): number => {
    const index = nodes.push({ count, positive }) - 1;
    if (test) {
      const { column, threshold } = test;
      nodes[index]!.test = { column, ...(threshold !== undefined && { threshold }), children: children.map(add) };
    }
    return index;
  };
  add(grow(samples, attributes, 0));
  return nodes;
}

function grow(samples: Sample[], attributes: readonly Attribute[], depth: number): Subtree {
  const counts = { count: samples.length, positive: countPositive(samples) };
  const leaf = { ...counts, errors: pessimisticErrors(counts), children: [] };
  const isPure = counts.positive === 0 || counts.positive === counts.count;
  const test = isPure || depth === DEEPEST ? undefined : chooseTest(samples, counts, attributes);
  if (!test) return leaf;

  const branches = Array.from({ length: attributes[test.column]!.values?.length ?? 2 }, (): Sample[] => []);
  for (const sample of samples) branches[branchOf(sample.row[test.column]!, test.threshold)]!.push(sample);
  const children = branches.map((branch) => grow(branch, attributes, depth + 1));
  const errors = children.reduce((sum, child) => sum + child.errors, 0);
  return leaf.errors <= errors + 0.1 ? leaf : { ...counts, errors, test, children };
}

/** The best gain ratio among the tests whose gain is at least the average. */
function chooseTest(samples: Sample[], all: Counts, attributes: readonly Attribute[]): Test | undefined {
  const tests = attributes
    .map(({ values }, column) =>
      values ? nominalTest(samples, all, column, values.length) : numericTest(samples, all, column),
    )
    .filter((test): test is Test => test !== undefined && test.gain > 1e-9);
  const average = tests.reduce((sum, { gain }) => sum + gain, 0) / tests.length;
  return maxBy(
    tests.filter(({ gain }) => gain >= average - 1e-9),
    ({ ratio }) => ratio,
  );
}

function nominalTest(samples: Sample[], all: Counts, column: number, size: number): Test | undefined {
  const branches = Array.from({ length: size }, () => ({ count: 0, positive: 0 }));
  for (const { row, positive } of samples) {
    const branch = branches[row[column]!]!;
    branch.count++;
    branch.positive += Number(positive);
  }
  if (branches.filter(({ count }) => count >= LEAST_BRANCH).length < 2) return undefined;
  const gain = gainOf(all, branches);
  return { column, gain, ratio: gain / splitInformation(all, branches) };
}

function numericTest(samples: Sample[], all: Counts, column: number): Test | undefined {
  const sortedOf = (some: Sample[]): Float64Array => new Float64Array(some.map(({ row }) => row[column]!)).sort();
  const values = sortedOf(samples);
  const positives = sortedOf(samples.filter(({ positive }) => positive));
  const least = Math.min(25, Math.max(LEAST_BRANCH, 0.05 * all.count));
  let best: { threshold: number; gain: number; branches: Counts[] } | undefined;
  let tried = 0;
  for (let count = 1, positive = 0; count < values.length; count++) {
    const threshold = values[count - 1]!;
    if (threshold === values[count] || count < least || all.count - count < least) continue;
    while (positive < positives.length && positives[positive]! <= threshold) positive++;
    const branches = [
      { count, positive },
      { count: all.count - count, positive: all.positive - positive },
    ];
    const gain = gainOf(all, branches);
    tried++;
    if (!best || gain > best.gain) best = { threshold, gain, branches };
  }
  if (!best) return undefined;
  // Release 8 charges a numeric test for the choice of its threshold.
  const gain = best.gain - Math.log2(tried) / all.count;
  return { column, threshold: best.threshold, gain, ratio: gain / splitInformation(all, best.branches) };
}

function gainOf(all: Counts, branches: Counts[]): number {
  return (bitsOf(all) - branches.reduce((sum, branch) => sum + bitsOf(branch), 0)) / all.count;
}

function splitInformation(all: Counts, branches: Counts[]): number {
  return (xLogX(all.count) - branches.reduce((sum, { count }) => sum + xLogX(count), 0)) / all.count;
}

/** The entropy of the classes, times the count. */
function bitsOf({ count, positive }: Counts): number {
  return xLogX(count) - xLogX(positive) - xLogX(count - positive);
}

function xLogX(x: number): number {
  return x > 0 ? x * Math.log2(x) : 0;
}

/** The upper confidence limit of a leaf's errors: exact where it made none, by Wilson's interval otherwise. */
function pessimisticErrors({ count, positive }: Counts): number {
  if (count === 0) return 0;
  const errors = Math.min(positive, count - positive);
  if (errors === 0) return count * (1 - CONFIDENCE ** (1 / count));
  const rate = (errors + 0.5) / count;
  const spread = DEVIATE * Math.sqrt((rate * (1 - rate)) / count + DEVIATE ** 2 / (4 * count ** 2));
  return (count * (rate + DEVIATE ** 2 / (2 * count) + spread)) / (1 + DEVIATE ** 2 / count);
}
