import type { EncodedTree, Vocabulary } from './encode.js';
import { States, type CliqueTables } from './states.js';
import type { CrfWeights, WeightTable } from './weights.js';

/** A clique's score is held within this, so that no potential overflows. No trained model comes near it. */
const MAX_CLIQUE_SCORE = 100;

/** Turns a vector of weights into the scores of nodes and cliques, and expected counts back into a gradient. */
export class Scorer {
  readonly states: States;
  /** The weights of the nodes, the edges and the triangles, end to end. */
  readonly weights: Float64Array;
  /** Feature f has the weights from `nodeStart[f]` up to `nodeStart[f + 1]`. */
  private readonly nodeStart: Int32Array;
  private readonly nodeLabels: Int32Array;
  /** A row for each kind, after one for unknown kinds: 0 for its labels and -Infinity for the others. */
  private readonly kindScores: Float64Array;
  private readonly edge: CliqueScorer;
  private readonly triangle: CliqueScorer;

  constructor(model: CrfWeights) {
    const { node, edge, triangle, kinds, forbiddenEdges, forbiddenTriangles } = model;
    const { labelCount, count, ofPair, source, transitionOf } = (this.states = new States(model));
    this.weights = Float64Array.from(node.weights.concat(edge.weights, triangle.weights));
    this.nodeStart = startsOf(node, 0);
    this.nodeLabels = Int32Array.from(node.keys);
    this.kindScores = new Float64Array((kinds.length + 1) * labelCount).fill(-Infinity);
    [{ labels: [0] }, ...kinds].forEach(({ labels }, row) => {
      for (const label of labels) this.kindScores[row * labelCount + label] = 0;
    });
    this.edge = new CliqueScorer(edge, node.keys.length, forbiddenEdges, count, (key) => ofPair[key]!);
    const offset = node.keys.length + edge.keys.length;
    this.triangle = new CliqueScorer(triangle, offset, forbiddenTriangles, source.length, (key) =>
      transitionOf.get(key)!,
    );
  }

  /** Writes the score of each label of each node into `scores`. */
  scoreNodes(tree: EncodedTree, weights: Float64Array, scores: Float64Array): void {
    const { nodeStart, nodeLabels, kindScores } = this;
    const { size, kinds, featureStart, features, values } = tree;
    const width = this.states.labelCount;
    for (let node = 0, row = 0; node < size; node++, row += width) {
      const kindRow = (kinds[node]! + 1) * width;
      for (let label = 0; label < width; label++) scores[row + label] = kindScores[kindRow + label]!;
      for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
        const feature = features[i]!;
        const value = values[i]!;
        for (let k = nodeStart[feature]!, end = nodeStart[feature + 1]!; k < end; k++) {
          scores[row + nodeLabels[k]!]! += value * weights[k]!;
        }
      }
    }
  }

  /** Adds each node feature's count, where `shares` says how much each label of each node counts. */
  countNodes(tree: EncodedTree, shares: Float64Array, counts: Float64Array): void {
    const { nodeStart, nodeLabels } = this;
    const { size, featureStart, features, values } = tree;
    const width = this.states.labelCount;
    for (let node = 0, row = 0; node < size; node++, row += width) {
      for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
        const feature = features[i]!;
        const value = values[i]!;
        for (let k = nodeStart[feature]!, end = nodeStart[feature + 1]!; k < end; k++) {
          counts[k]! += value * shares[row + nodeLabels[k]!]!;
        }
      }
    }
  }

  scoreCliques({ edges, triangles }: Vocabulary, weights: Float64Array): CliqueTables {
    return { edges: this.edge.score(edges.lists, weights), triangles: this.triangle.score(triangles.lists, weights) };
  }

  countCliques({ edges, triangles }: Vocabulary, shares: CliqueTables, counts: Float64Array): void {
    this.edge.count(edges.lists, shares.edges, counts);
    this.triangle.count(triangles.lists, shares.triangles, counts);
  }
}

export function mapTables({ edges, triangles }: CliqueTables, change: (value: number) => number): CliqueTables {
  return { edges: edges.map(change), triangles: triangles.map(change) };
}

/** The edges or the triangles: a row for each context, and a column for each state or transition. */
class CliqueScorer {
  private readonly start: Int32Array;
  private readonly columns: Int32Array;
  private readonly forbidden: number[];

  constructor(
    table: WeightTable,
    private readonly offset: number,
    forbiddenKeys: number[],
    private readonly width: number,
    columnOf: (key: number) => number,
  ) {
    this.start = startsOf(table, offset);
    this.columns = Int32Array.from(table.keys, columnOf);
    this.forbidden = forbiddenKeys.map(columnOf);
  }

  score(contexts: number[][], weights: Float64Array): Float64Array {
    const scores = new Float64Array(contexts.length * this.width);
    this.forEachWeight(contexts, (weight, cell) => (scores[cell]! += weights[weight]!));
    for (let i = 0; i < scores.length; i++)
      scores[i] = Math.max(-MAX_CLIQUE_SCORE, Math.min(MAX_CLIQUE_SCORE, scores[i]!));
    for (let row = 0; row < scores.length; row += this.width) {
      for (const column of this.forbidden) scores[row + column] = -Infinity;
    }
    return scores;
  }

  count(contexts: number[][], shares: Float64Array, counts: Float64Array): void {
    this.forEachWeight(contexts, (weight, cell) => (counts[weight]! += shares[cell]!));
  }

  private forEachWeight(contexts: number[][], visit: (weight: number, cell: number) => void): void {
    const { start, columns, offset, width } = this;
    contexts.forEach((features, context) => {
      for (const feature of features) {
        for (let k = start[feature]!; k < start[feature + 1]!; k++) visit(k, context * width + columns[k - offset]!);
      }
    });
  }
}

function startsOf({ sizes }: WeightTable, offset: number): Int32Array {
  const starts = new Int32Array(sizes.length + 1).fill(offset);
  sizes.forEach((size, feature) => (starts[feature + 1] = starts[feature]! + size));
  return starts;
}
