import type { LbfgsOptions } from '../../learn/lbfgs.js';

/** A name, or a hash of one. */
export type Feature = string | number;

/** A node of any tree, as the XCRF sees it. */
export interface CrfNode {
  /** The index of its parent, which comes earlier in the tree's list; -1 for a root. */
  parent: number;
  /** An unordered child, such as an attribute, is tied to its parent and to no sibling. */
  unordered?: boolean;
  /** A node takes only labels that its kind had in training, or none. Few labels a kind make inference faster. */
  kind?: string;
  /** Each has a weight for every label that it was seen with. */
  features: readonly Feature[];
  /** The strength of each of `features`; 1 where left out. */
  values?: readonly number[];
  /** Features of the edge from its parent. By default one that is always on. Keep the distinct lists few. */
  edge?: readonly Feature[];
  /** Features of the triangle of its parent, its previous sibling and itself, with the same default. */
  triangle?: readonly Feature[];
  /** The right answer: null is "not labelled". Training sums over the labels of a node that has no answer. */
  label?: string | null;
}

/** Siblings are in the order of the list. */
export type CrfTree = readonly CrfNode[];

/** Labels that never stand together. Null is "not labelled"; siblings without a `parent` are forbidden under any. */
export type Forbidden =
  | { parent: string | null; child: string | null }
  | { parent?: string | null; left: string | null; right: string | null };

export interface CrfOptions extends LbfgsOptions {
  /** The largest cliques that get weights. Default: triangles. */
  cliques?: 'nodes' | 'edges' | 'triangles';
  /** The penalty is this times the sum of the squared weights. Default: 0.05. */
  penalty?: number;
  /** Gives a node feature a weight for every label of the kinds that it was seen on. Costly with many labels. */
  allLabels?: boolean;
  /** Drops a node feature that was on fewer nodes than this, all of them not labelled. Default: 1. */
  minCount?: number;
  forbidden?: readonly Forbidden[];
}

/** `document`: the likeliest labelling as a whole. `nodes`: the one with the most right nodes to be expected. */
export type Decoding = 'document' | 'nodes';

export interface CrfMarginals {
  /** What the columns of `marginals` stand for; the first is null. */
  columns: readonly (string | null)[];
  /** The probability that node n has label c is at `n * columns.length + c`. */
  marginals: Float64Array;
  logPartition: number;
}

export interface CrfLabelling extends CrfMarginals {
  labels: (string | null)[];
  /** The marginal probability of each node's label. */
  confidences: number[];
}
