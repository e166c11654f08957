import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { dot, type Objective } from '../../learn/lbfgs.js';
import { CliqueScorer, mapTables, potentialsOf } from './clique-scorer.js';
import { NodeScorer } from './node-scorer.js';
import { States, type CliqueTables } from './states.js';
import { SumProduct } from './sum-product.js';
import { UNKNOWN, type TrainingSet, type TrainingTree } from './training-set.js';

/**
 * The penalised negative log-likelihood of the answers (§3), for the weights of the nodes, the edges and the triangles,
 * end to end. For a tree, that is log Z less the log of the sum over the labellings that agree with its answers; the
 * gradient is the difference of the features' expected counts.
 */
export function negativeLogLikelihood({ examples, vocabulary, model }: TrainingSet, penalty: number): Objective {
  const states = new States(model);
  const [nodes, cliques, inference] = [new NodeScorer(model), new CliqueScorer(model, states), new SumProduct(states)];
  const width = states.labelCount;
  const cellCount = width * examples.reduce((most, { tree }) => Math.max(most, tree.size), 0);
  checkLimit('treeCells', cellCount);
  const [cells, held] = [new Float64Array(cellCount), new Float64Array(cellCount)];
  const isPartial = examples.map(({ answers }) => answers.includes(UNKNOWN));

  /** Inference over the labellings that agree with the answers, from the scores in `cells` to marginals in `held`. */
  function inferHeld(example: TrainingTree, potentials: CliqueTables, shares: CliqueTables): number {
    holdToAnswers(cells, example.answers, width, held);
    const logSum = inference.run(example.tree, held, potentials, shares);
    if (logSum > -Infinity) return logSum;
    throw new InputError(`Example ${examples.indexOf(example) + 1} has a forbidden combination of labels.`);
  }

  // A complete tree agrees with one labelling only, so the counts of its cliques do not depend on the weights.
  const observed = new Float64Array(model.edge.keys.length + model.triangle.keys.length);
  const neutral = potentialsOf(cliques.score(vocabulary, observed));
  const observedShares = mapTables(neutral, () => 0);
  for (const [index, example] of examples.entries()) if (!isPartial[index]) inferHeld(example, neutral, observedShares);
  cliques.count(vocabulary, observedShares, observed);

  return (weights, gradient) => {
    const cliqueWeights = weights.subarray(model.node.keys.length);
    const potentials = potentialsOf(cliques.score(vocabulary, cliqueWeights));
    const [shares, heldShares] = [mapTables(potentials, () => 0), mapTables(potentials, () => 0)];
    let value = penalty * dot(weights, weights) - dot(cliqueWeights, observed);
    nodes.setWeights(weights);
    for (const [index, example] of examples.entries()) {
      const { tree, answers } = example;
      nodes.score(tree, cells);
      value -= isPartial[index] ? inferHeld(example, potentials, heldShares) : scoreOfAnswers(cells, answers, width);
      value += inference.run(tree, cells, potentials, shares);
      if (isPartial[index]) for (let i = 0; i < tree.size * width; i++) cells[i]! -= held[i]!;
      else for (let node = 0; node < tree.size; node++) cells[node * width + answers[node]!]!--;
      nodes.count(tree, cells);
    }

    const wanted = observed.slice();
    const cliqueGradient = gradient.subarray(model.node.keys.length);
    cliques.count(vocabulary, heldShares, wanted);
    for (let k = 0; k < weights.length; k++) gradient[k] = 2 * penalty * weights[k]!;
    for (let k = 0; k < wanted.length; k++) cliqueGradient[k]! -= wanted[k]!;
    cliques.count(vocabulary, shares, cliqueGradient);
    nodes.moveCounts(gradient);
    return value;
  };
}

function scoreOfAnswers(scores: Float64Array, answers: Int32Array, width: number): number {
  let sum = 0;
  for (let node = 0; node < answers.length; node++) sum += scores[node * width + answers[node]!]!;
  return sum;
}

function holdToAnswers(scores: Float64Array, answers: Int32Array, width: number, held: Float64Array): void {
  for (let node = 0, cell = 0; node < answers.length; node++) {
    for (let label = 0; label < width; label++, cell++) {
      held[cell] = answers[node] === UNKNOWN || answers[node] === label ? scores[cell]! : -Infinity;
    }
  }
}
