import { InputError } from '../../common/errors.js';
import { mapTables, potentialsOf } from './clique-scorer.js';
import { MaxProduct } from './max-product.js';
import { scoreTree, type ScoredTree } from './score-tree.js';
import { SumProduct } from './sum-product.js';
import type { CrfLabelling, CrfMarginals, CrfTree, Decoding } from './types.js';
import type { CrfWeights } from './weights.js';

/** Changes the marginals in place, by what the XCRF can't know, before decoding by nodes. */
type Revise = (marginals: Float64Array) => void;

/** Labels a tree, with exact marginals. Neither decoding gives a forbidden combination. The nodes' `label`s are not read. */
export function decodeCrf(
  nodes: CrfTree,
  model: CrfWeights,
  decoding: Decoding = 'document',
  revise?: Revise,
): CrfLabelling {
  const scored = scoreTree(nodes, model);
  const { states, tree } = scored;
  let { cliques } = scored;
  // With nothing forbidden, decoding by nodes takes each node by itself.
  const forbids = model.forbiddenEdges.length > 0 || model.forbiddenTriangles.length > 0;
  const scores = decoding === 'document' || forbids ? scored.cells.slice() : undefined;
  const { columns, marginals, logPartition } = infer(scored);
  if (decoding === 'nodes') revise?.(marginals);
  if (decoding === 'nodes' && scores) {
    for (let i = 0; i < scores.length; i++) if (scores[i] !== -Infinity) scores[i] = marginals[i]!;
    cliques = mapTables(cliques, (score) => (score === -Infinity ? score : 0));
  }
  const best = scores ? new MaxProduct(states, tree, scores, cliques).run() : likeliest(marginals, columns.length);
  const labels = nodes.map((_, node) => columns[best[node]!] ?? null);
  const confidences = nodes.map((_, node) => Math.min(1, marginals[node * columns.length + best[node]!]!));
  return { labels, confidences, columns, marginals, logPartition };
}

/** The marginals alone. */
export function inferCrf(nodes: CrfTree, model: CrfWeights): CrfMarginals {
  return infer(scoreTree(nodes, model));
}

function infer({ states, tree, cells, cliques, columns }: ScoredTree): CrfMarginals {
  const logPartition = new SumProduct(states).run(tree, cells, potentialsOf(cliques));
  if (logPartition === -Infinity) throw new InputError('The forbidden combinations leave no way to label this tree.');
  return { columns, marginals: cells, logPartition };
}

function likeliest(marginals: Float64Array, width: number): number[] {
  const labels: number[] = [];
  for (let row = 0; row < marginals.length; row += width) {
    let best = 0;
    for (let label = 1; label < width; label++) if (marginals[row + label]! > marginals[row + best]!) best = label;
    labels.push(best);
  }
  return labels;
}
