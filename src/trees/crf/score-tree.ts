import { checkLimit } from '../../common/limits.js';
import { CliqueScorer } from './clique-scorer.js';
import { Contexts, Dictionary } from './dictionary.js';
import { encodeTree, type EncodedTree } from './encode.js';
import { NodeScorer } from './node-scorer.js';
import { States, type CliqueTables } from './states.js';
import type { CrfTree } from './types.js';
import type { CrfWeights } from './weights.js';

export interface ScoredTree {
  states: States;
  columns: readonly (string | null)[];
  tree: EncodedTree;
  /** The score of each label of each node. */
  cells: Float64Array;
  cliques: CliqueTables;
}

const scorers = new WeakMap<CrfWeights, (nodes: CrfTree) => ScoredTree>();

/** What a trained model makes of each node and clique of a tree by itself. A model is compiled on first use. */
export function scoreTree(nodes: CrfTree, model: CrfWeights): ScoredTree {
  if (!scorers.has(model)) scorers.set(model, compile(model));
  return scorers.get(model)!(nodes);
}

function compile(model: CrfWeights): (nodes: CrfTree) => ScoredTree {
  const states = new States(model);
  const [nodeScorer, cliqueScorer] = [new NodeScorer(model), new CliqueScorer(model, states)];
  const cliqueWeights = Float64Array.from(model.edge.weights.concat(model.triangle.weights));
  const columns = [null, ...model.labels];
  const kinds = new Dictionary(model.kinds.map(({ name }) => name));
  const features = new Dictionary(model.node.features);
  const edgeFeatures = new Dictionary(model.edge.features);
  const triangleFeatures = new Dictionary(model.triangle.features);

  return (nodes) => {
    checkLimit('treeCells', nodes.length * columns.length);
    const vocabulary = {
      kinds,
      features,
      edges: new Contexts(edgeFeatures),
      triangles: new Contexts(triangleFeatures),
    };
    const tree = encodeTree(nodes, vocabulary);
    const cells = new Float64Array(tree.size * columns.length);
    nodeScorer.score(tree, cells);
    return { states, columns, tree, cells, cliques: cliqueScorer.score(vocabulary, cliqueWeights) };
  };
}
