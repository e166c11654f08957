import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { Contexts, Dictionary } from './dictionary.js';
import { encodeTree } from './encode.js';
import { MaxProduct } from './max-product.js';
import { mapTables, Scorer } from './scorer.js';
import { SumProduct } from './sum-product.js';
import type { CrfLabelling, CrfTree, Decoding } from './types.js';
import type { CrfWeights } from './weights.js';

/** Changes the marginals in place, by what the XCRF can't know, before decoding by nodes. */
type Revise = (marginals: Float64Array) => void;
type Decoder = (tree: CrfTree, decoding: Decoding, revise?: Revise) => CrfLabelling;

const decoders = new WeakMap<CrfWeights, Decoder>();

/** Labels a tree, with exact marginals. Neither decoding gives a forbidden combination. The nodes' `label`s are not read. */
export function decodeCrf(
  tree: CrfTree,
  model: CrfWeights,
  decoding: Decoding = 'document',
  revise?: Revise,
): CrfLabelling {
  if (!decoders.has(model)) decoders.set(model, compile(model));
  return decoders.get(model)!(tree, decoding, revise);
}

function compile(model: CrfWeights): Decoder {
  const scorer = new Scorer(model);
  const { states, weights } = scorer;
  const columns = [null, ...model.labels];
  const kinds = new Dictionary(model.kinds.map(({ name }) => name));
  const features = new Dictionary(model.node.features);
  const edgeFeatures = new Dictionary(model.edge.features);
  const triangleFeatures = new Dictionary(model.triangle.features);

  return (nodes, decoding, revise) => {
    checkLimit('treeCells', nodes.length * columns.length);
    const vocabulary = {
      kinds,
      features,
      edges: new Contexts(edgeFeatures),
      triangles: new Contexts(triangleFeatures),
    };
    const tree = encodeTree(nodes, vocabulary);
    const scores = new Float64Array(tree.size * columns.length);
    scorer.scoreNodes(tree, weights, scores);
    let cliques = scorer.scoreCliques(vocabulary, weights);

    const marginals = scores.slice();
    const logPartition = new SumProduct(states).run(tree, marginals, mapTables(cliques, Math.exp));
    if (logPartition === -Infinity) throw new InputError('The forbidden combinations leave no way to label this tree.');
    if (decoding === 'nodes') {
      revise?.(marginals);
      for (let i = 0; i < scores.length; i++) if (scores[i] !== -Infinity) scores[i] = marginals[i]!;
      cliques = mapTables(cliques, (score) => (score === -Infinity ? score : 0));
    }
    const best = new MaxProduct(states, tree, scores, cliques).run();
    const labels = nodes.map((_, node) => columns[best[node]!] ?? null);
    const confidences = new Float64Array(tree.size).map((_, node) =>
      Math.min(1, marginals[node * columns.length + best[node]!]!),
    );
    return { labels, confidences, columns, marginals, logPartition };
  };
}
