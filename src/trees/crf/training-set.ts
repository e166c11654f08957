import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import { Contexts, Dictionary } from './dictionary.js';
import { encodeTree, type EncodedTree, type Vocabulary } from './encode.js';
import type { CrfOptions, CrfTree, Feature, Forbidden } from './types.js';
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
  const labels = new Dictionary<string>();
  const vocabulary = {
    kinds: new Dictionary<string>(),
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
  names: Feature[],
  kinds: CrfWeights['kinds'],
  { allLabels = false, minCount = 1 }: CrfOptions,
): WeightTable {
  const unlabelled = new Int32Array(names.length);
  const seen = new Array<Set<number> | undefined>(names.length);
  for (const { tree, answers } of examples) {
    const { size, featureStart, features } = tree;
    for (let node = 0; node < size; node++) {
      const answer = answers[node]!;
      const possible = kinds[tree.kinds[node]!]!.labels;
      if (answer === UNKNOWN || possible.length === 1) continue;
      const labels = allLabels ? possible : [answer];
      for (let i = featureStart[node]!; i < featureStart[node + 1]!; i++) {
        if (answer === 0) unlabelled[features[i]!]!++;
        else for (const label of labels) (seen[features[i]!] ??= new Set()).add(label);
      }
    }
  }
  const onlyUnlabelled = new Set([0]);
  unlabelled.forEach((count, feature) => {
    if (count > 0) seen[feature]?.add(0);
    if (count >= minCount) seen[feature] ??= onlyUnlabelled;
  });
  return tableOf(names, seen);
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

function tableOf(features: Feature[], seen: (Set<number> | undefined)[]): WeightTable {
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
