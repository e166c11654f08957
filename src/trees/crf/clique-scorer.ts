import type { Vocabulary } from './encode.js';
import type { CliqueTables, States } from './states.js';
import { startsOf, type CrfWeights, type WeightTable } from './weights.js';

/** A clique's score is held within this, so that no potential overflows. No trained model comes near it. */
const MAX_SCORE = 100;

/** Turns the weights of the edges and the triangles, end to end, into scores, and expected counts back into a gradient. */
export class CliqueScorer {
  private readonly edge: Table;
  private readonly triangle: Table;

  constructor({ edge, triangle, forbiddenEdges, forbiddenTriangles }: CrfWeights, states: States) {
    const { count, ofPair, source, transitionOf } = states;
    this.edge = new Table(edge, 0, forbiddenEdges, count, (key) => ofPair[key]!);
    this.triangle = new Table(triangle, edge.keys.length, forbiddenTriangles, source.length, (key) =>
      transitionOf.get(key)!,
    );
  }

  score({ edges, triangles }: Vocabulary, weights: Float64Array): CliqueTables {
    return { edges: this.edge.score(edges.lists, weights), triangles: this.triangle.score(triangles.lists, weights) };
  }

  count({ edges, triangles }: Vocabulary, shares: CliqueTables, counts: Float64Array): void {
    this.edge.count(edges.lists, shares.edges, counts);
    this.triangle.count(triangles.lists, shares.triangles, counts);
  }
}

export function mapTables({ edges, triangles }: CliqueTables, change: (value: number) => number): CliqueTables {
  return { edges: edges.map(change), triangles: triangles.map(change) };
}

export function potentialsOf({ edges, triangles }: CliqueTables): CliqueTables {
  return { edges: exponentials(edges), triangles: exponentials(triangles) };
}

function exponentials(scores: Float64Array): Float64Array {
  const potentials = new Float64Array(scores.length);
  for (let i = 0; i < scores.length; i++) potentials[i] = scores[i] === 0 ? 1 : Math.exp(scores[i]!);
  return potentials;
}

/** The edges or the triangles: a row for each context, and a column for each state or transition. */
class Table {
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
    this.start = startsOf(table);
    this.columns = Int32Array.from(table.keys, columnOf);
    this.forbidden = forbiddenKeys.map(columnOf);
  }

  score(contexts: number[][], weights: Float64Array): Float64Array {
    const scores = new Float64Array(contexts.length * this.width);
    this.forEachWeight(contexts, (weight, cell) => {
      scores[cell] = Math.max(-MAX_SCORE, Math.min(MAX_SCORE, scores[cell]! + weights[weight]!));
    });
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
        for (let k = start[feature]!; k < start[feature + 1]!; k++) visit(offset + k, context * width + columns[k]!);
      }
    });
  }
}
