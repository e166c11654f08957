import type { Contexts, Dictionary } from './dictionary.js';
import type { CrfTree } from './types.js';

export interface Vocabulary {
  kinds: Dictionary<string>;
  features: Dictionary;
  edges: Contexts;
  triangles: Contexts;
}

/** A tree in typed arrays, indexed by node. */
export interface EncodedTree {
  size: number;
  parents: Int32Array;
  /** The children of node n are `children[childStart[n]]` up to `childStart[n + 1]`, the ordered ones first. */
  childStart: Int32Array;
  children: Int32Array;
  /** -1 for a kind that training never saw. */
  kinds: Int32Array;
  featureStart: Int32Array;
  features: Int32Array;
  values: Float32Array;
  /** The context of the edge from the parent. */
  edges: Int32Array;
  /** The context of the triangle with the previous sibling; -1 where there is no such triangle. */
  triangles: Int32Array;
}

/** The features of an edge or a triangle that names none. */
export const ALWAYS = ['always'];
export const ALWAYS_UNORDERED = ['always unordered'];

export function encodeTree(tree: CrfTree, vocabulary: Vocabulary): EncodedTree {
  const parents = new Int32Array(tree.length);
  const kinds = new Int32Array(tree.length);
  const edges = new Int32Array(tree.length);
  const triangles = new Int32Array(tree.length).fill(-1);
  const hasOrderedChild = new Uint8Array(tree.length);
  tree.forEach(({ parent, unordered, kind, edge, triangle }, node) => {
    if (!(parent >= -1 && parent < node)) throw new RangeError(`Node ${node} must come after its parent, ${parent}.`);
    parents[node] = parent;
    kinds[node] = vocabulary.kinds.idOf(kind ?? '');
    if (parent < 0) return;
    edges[node] = vocabulary.edges.idOf(edge ?? (unordered ? ALWAYS_UNORDERED : ALWAYS));
    if (unordered) return;
    if (hasOrderedChild[parent]) triangles[node] = vocabulary.triangles.idOf(triangle ?? ALWAYS);
    hasOrderedChild[parent] = 1;
  });
  const { childStart, children } = listChildren(tree);
  const { featureStart, features, values } = encodeFeatures(tree, vocabulary.features);
  return { size: tree.length, parents, childStart, children, kinds, featureStart, features, values, edges, triangles };
}

function listChildren(tree: CrfTree): Pick<EncodedTree, 'childStart' | 'children'> {
  const childStart = new Int32Array(tree.length + 1);
  for (const { parent } of tree) if (parent >= 0) childStart[parent + 1]!++;
  for (let node = 0; node < tree.length; node++) childStart[node + 1]! += childStart[node]!;
  const children = new Int32Array(childStart[tree.length]!);
  const next = childStart.slice();
  for (let pass = 0; pass < 2; pass++) {
    for (let node = 0; node < tree.length; node++) {
      const { parent, unordered = false } = tree[node]!;
      if (parent >= 0 && Number(unordered) === pass) children[next[parent]!++] = node;
    }
  }
  return { childStart, children };
}

function encodeFeatures(tree: CrfTree, known: Dictionary): Pick<EncodedTree, 'featureStart' | 'features' | 'values'> {
  const room = tree.reduce((sum, node) => sum + node.features.length, 0);
  const featureStart = new Int32Array(tree.length + 1);
  const features = new Int32Array(room);
  const values = new Float32Array(room);
  let count = 0;
  for (let node = 0; node < tree.length; node++) {
    const { features: names, values: strengths } = tree[node]!;
    for (let i = 0; i < names.length; i++) {
      const id = known.idOf(names[i]!);
      const value = strengths && i < strengths.length ? strengths[i]! : 1;
      if (id < 0 || value === 0) continue;
      features[count] = id;
      values[count++] = value;
    }
    featureStart[node + 1] = count;
  }
  return { featureStart, features, values };
}

/** Gives each feature a new id, or drops it for -1, and multiplies its strength by its factor. */
export function renumberFeatures(tree: EncodedTree, ids: Int32Array, factors: Float64Array): void {
  const { size, featureStart, features, values } = tree;
  for (let node = 0, from = 0, kept = 0; node < size; node++) {
    for (const end = featureStart[node + 1]!; from < end; from++) {
      const feature = features[from]!;
      if (ids[feature]! < 0) continue;
      features[kept] = ids[feature]!;
      values[kept++] = factors[feature]! * values[from]!;
    }
    featureStart[node + 1] = kept;
  }
}

/** The most children that a node has. */
export function widestFamily({ size, childStart }: EncodedTree): number {
  let widest = 0;
  for (let node = 0; node < size; node++) widest = Math.max(widest, childStart[node + 1]! - childStart[node]!);
  return widest;
}
