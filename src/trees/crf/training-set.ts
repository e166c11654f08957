import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { Contexts, Dictionary } from './dictionary.js';
import { encodeTree, type EncodedTree, type Vocabulary } from './encode.js';
import type { CrfOptions, CrfTree, Forbidden } from './types.js';
import type { CrfWeights, WeightTable } from './weights.js';

export const UNKNOWN = -1;

export interface TrainingTree {
  tree: EncodedTree;
  /** Each node's label, or `UNKNOWN`. */
  answers: Int32Array;
}

export interface TrainingSet {
  examples: TrainingTree[];
  vocabulary: Vocabulary;
  /** A weight of 0 for each feature and each combination of labels that it was seen with (§4.2). */
  model: CrfWeights;
}

export function trainingSetOf(trees: Iterable<CrfTree>, options: CrfOptions = {}): TrainingSet {
  const labels = new Dictionary();
  const vocabulary = {
    kinds: new Dictionary(),
    features: new Dictionary(),
    edges: new Contexts(new Dictionary()),
    triangles: new Contexts(new Dictionary()),
  };
  const examples = Array.from(trees, (tree) => ({
    tree: encodeTree(tree, vocabulary),
    answers: Int32Array.from(tree, ({ label }) =>
      label === undefined ? UNKNOWN : label === null ? 0 : labels.idOf(label) + 1,
    ),
  }));
  checkLimit('treeLabels', labels.names.length);
  const width = labels.names.length + 1;
  const kinds = labelsOfKinds(examples, vocabulary.kinds.names);
  const node = nodeTable(examples, vocabulary.features.names, kinds, options);
  const cliques = cliqueTables(examples, vocabulary, width, options);
  const model = {
    labels: labels.names,
    kinds,
    node,
    ...cliques,
    ...forbiddenKeys(options.forbidden ?? [], labels.names),
  };
  return { examples, vocabulary, model };
}

function labelsOfKinds(examples: TrainingTree[], names: string[]): CrfWeights['kinds'] {
  const seen = names.map(() => new Set([0]));
  for (const { tree, answers } of examples) {
    answers.forEach((answer, node) => answer > 0 && seen[tree.kinds[node]!]!.add(answer));
  }
  return names.map((name, kind) => ({ name, labels: [...seen[kind]!] }));
}

function nodeTable(
  examples: TrainingTree[],
  names: string[],
  kinds: CrfWeights['kinds'],
  { allLabels = false, minCount = 1 }: CrfOptions,
): WeightTable {
  const unlabelled = new Int32Array(names.length);
  const seen = new Array<Set<number> | undefined>(names.length);
  for (const { tree, answers } of examples) {
    answers.forEach((answer, node) => {
      if (answer === UNKNOWN || kinds[tree.kinds[node]!]!.labels.length === 1) return;
      for (let i = tree.featureStart[node]!; i < tree.featureStart[node + 1]!; i++) {
        const feature = tree.features[i]!;
        if (answer === 0) unlabelled[feature]!++;
        else if (allLabels)
          for (const label of kinds[tree.kinds[node]!]!.labels) (seen[feature] ??= new Set()).add(label);
        else (seen[feature] ??= new Set()).add(answer);
      }
    });
  }
  unlabelled.forEach((count, feature) => {
    if (count >= (seen[feature] ? 1 : minCount)) (seen[feature] ??= new Set()).add(0);
  });
  for (const { tree } of examples) keepFeatures(tree, kinds, seen);
  return tableOf(names, seen);
}

/** Features that have no weight, and those of nodes that have no choice, would only cost time. */
function keepFeatures(tree: EncodedTree, kinds: CrfWeights['kinds'], weighted: unknown[]): void {
  const { featureStart, features, values } = tree;
  for (let node = 0, from = 0, kept = 0; node < tree.size; node++) {
    const hasChoice = kinds[tree.kinds[node]!]!.labels.length > 1;
    for (; from < featureStart[node + 1]!; from++) {
      if (!hasChoice || !weighted[features[from]!]) continue;
      features[kept] = features[from]!;
      values[kept++] = values[from]!;
    }
    featureStart[node + 1] = kept;
  }
}

function cliqueTables(
  examples: TrainingTree[],
  { edges, triangles }: Vocabulary,
  width: number,
  { cliques = 'triangles' }: CrfOptions,
): Pick<CrfWeights, 'edge' | 'triangle'> {
  const edgeKeys: Set<number>[] = [];
  const triangleKeys: Set<number>[] = [];
  for (const { tree, answers } of cliques === 'nodes' ? [] : examples) {
    tree.children.forEach((child, slot) => {
      const [parent, own] = [answers[tree.parents[child]!]!, answers[child]!];
      if (parent === UNKNOWN || own === UNKNOWN) return;
      for (const feature of edges.lists[tree.edges[child]!]!)
        (edgeKeys[feature] ??= new Set()).add(parent * width + own);
      if (cliques === 'edges' || tree.triangles[child]! < 0) return;
      const left = answers[tree.children[slot - 1]!]!;
      if (left === UNKNOWN) return;
      for (const feature of triangles.lists[tree.triangles[child]!]!) {
        (triangleKeys[feature] ??= new Set()).add((parent * width + left) * width + own);
      }
    });
  }
  return { edge: tableOf(edges.features.names, edgeKeys), triangle: tableOf(triangles.features.names, triangleKeys) };
}

function tableOf(features: string[], seen: (Set<number> | undefined)[]): WeightTable {
  const keys: number[] = [];
  const sizes = features.map((_, feature) => {
    for (const key of seen[feature] ?? []) keys.push(key);
    return seen[feature]?.size ?? 0;
  });
  return { features, sizes, keys, weights: keys.map(() => 0) };
}

function forbiddenKeys(
  rules: readonly Forbidden[],
  labels: string[],
): Pick<CrfWeights, 'forbiddenEdges' | 'forbiddenTriangles'> {
  const columns = [null, ...labels];
  const keyOf = (...names: (string | null)[]): number =>
    names.reduce((key, name) => {
      if (!columns.includes(name))
        throw new InputError(`A forbidden combination names "${name}", which no example has.`);
      return key * columns.length + columns.indexOf(name);
    }, 0);
  return {
    forbiddenEdges: rules.flatMap((rule) => ('child' in rule ? keyOf(rule.parent, rule.child) : [])),
    forbiddenTriangles: rules.flatMap((rule) => {
      if ('child' in rule) return [];
      return (rule.parent === undefined ? columns : [rule.parent]).map((parent) =>
        keyOf(parent, rule.left, rule.right),
      );
    }),
  };
}
