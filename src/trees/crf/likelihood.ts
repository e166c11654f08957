import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { dot, type Objective } from '../../learn/lbfgs.js';
import { mapTables, Scorer } from './scorer.js';
import { SumProduct } from './sum-product.js';
import { UNKNOWN, type TrainingSet, type TrainingTree } from './training-set.js';

/**
 * The penalised negative log-likelihood of the answers (§3). For a tree, that is log Z less the log of the sum over
 * the labellings that agree with its answers; the gradient is the difference of the features' expected counts.
 */
export function negativeLogLikelihood({ examples, vocabulary, model }: TrainingSet, penalty: number): Objective {
  const scorer = new Scorer(model);
  const inference = new SumProduct(scorer.states);
  const width = scorer.states.labelCount;
  const cellCount = width * examples.reduce((most, { tree }) => Math.max(most, tree.size), 0);
  checkLimit('treeCells', cellCount);
  const cells = new Float64Array(cellCount);

  /** Sums log Z over trees, and writes the expected counts. */
  function expect(trees: TrainingTree[], isHeld: boolean, weights: Float64Array, counts: Float64Array): number {
    const potentials = mapTables(scorer.scoreCliques(vocabulary, weights), Math.exp);
    const shares = mapTables(potentials, () => 0);
    let total = 0;
    counts.fill(0);
    for (const example of trees) {
      scorer.scoreNodes(example.tree, weights, cells);
      if (isHeld) holdToAnswers(cells, example.answers, width);
      const logPartition = inference.run(example.tree, cells, potentials, shares);
      if (logPartition === -Infinity) {
        throw new InputError(`Example ${examples.indexOf(example) + 1} has a forbidden combination of labels.`);
      }
      total += logPartition;
      scorer.countNodes(example.tree, cells, counts);
    }
    scorer.countCliques(vocabulary, shares, counts);
    return total;
  }

  const partial = examples.filter(({ answers }) => answers.includes(UNKNOWN));
  const complete = examples.filter(({ answers }) => !answers.includes(UNKNOWN));
  // A complete tree agrees with one labelling only, so its counts do not depend on the weights.
  const observed = new Float64Array(scorer.weights.length);
  expect(complete, true, scorer.weights, observed);
  const inferred = new Float64Array(observed.length);

  return (weights, gradient) => {
    let value = expect(examples, false, weights, gradient) - dot(weights, observed) + penalty * dot(weights, weights);
    if (partial.length) value -= expect(partial, true, weights, inferred);
    for (let k = 0; k < weights.length; k++) gradient[k]! += 2 * penalty * weights[k]! - observed[k]! - inferred[k]!;
    return value;
  };
}

function holdToAnswers(cells: Float64Array, answers: Int32Array, width: number): void {
  answers.forEach((answer, node) => {
    if (answer === UNKNOWN) return;
    for (let label = 0; label < width; label++) if (label !== answer) cells[node * width + label] = -Infinity;
  });
}
