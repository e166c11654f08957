// The XCRF's definition, followed to the letter: every labelling is scored, clique by clique.
import type { Random } from '../../src/common/random.js';
import type { CrfTree } from '../../src/trees/crf/types.js';
import type { CrfWeights, WeightTable } from '../../src/trees/crf/weights.js';

const FEATURES = ['f', 'g'];
const WIDTH = 4;

const range = (length: number) => Array.from({ length }, (_, i) => i);
const someOf = <T>(items: T[], share: number, random: Random) => items.filter(() => random() < share);

export function randomTree(random: Random): CrfTree {
  return range(1 + Math.floor(random() * 5)).map((node) => ({
    parent: node ? Math.floor(random() ** 2 * node) : -1,
    unordered: random() < 0.2,
    kind: random() < 0.7 ? 'any' : 'few',
    features: someOf(FEATURES, 0.7, random),
    values: [0.5, 1],
    edge: someOf(FEATURES, 0.7, random),
    triangle: someOf(FEATURES, 0.7, random),
  }));
}

export function randomModel(random: Random, spread: number, forbids: boolean): CrfWeights {
  const table = (arity: number, share: number): WeightTable => {
    const lists = FEATURES.map(() => someOf(range(WIDTH ** arity), share, random));
    const keys = lists.flat();
    const weights = keys.map(() => spread * (2 * random() - 1));
    return { features: FEATURES, sizes: lists.map((list) => list.length), keys, weights };
  };
  const density = random() ** 2;
  return {
    labels: ['a', 'b', 'c'],
    kinds: [
      { name: 'any', labels: range(WIDTH) },
      { name: 'few', labels: [0, 2] },
    ],
    node: table(1, 0.8),
    edge: table(2, density),
    triangle: table(3, density),
    forbiddenEdges: someOf(range(WIDTH ** 2), forbids ? 0.3 : 0, random),
    forbiddenTriangles: someOf(range(WIDTH ** 3), forbids ? density : 0, random),
  };
}

function weightOf({ features, sizes, keys, weights }: WeightTable, feature: string, key: number) {
  const start = features[0] === feature ? 0 : sizes[0]!;
  const at = keys.indexOf(key, start);
  return at >= 0 && at < start + sizes[features.indexOf(feature)]! ? weights[at]! : 0;
}

export function scoreOf(tree: CrfTree, model: CrfWeights, labels: number[]) {
  let score = 0;
  for (const [index, node] of tree.entries()) {
    const own = labels[index]!;
    if (!model.kinds.find(({ name }) => name === node.kind)!.labels.includes(own)) return -Infinity;
    node.features.forEach((feature, i) => (score += node.values![i]! * weightOf(model.node, feature, own)));
    if (node.parent < 0) continue;
    const edge = labels[node.parent]! * WIDTH + own;
    if (model.forbiddenEdges.includes(edge)) return -Infinity;
    for (const feature of node.edge!) score += weightOf(model.edge, feature, edge);
    const left = tree.findLastIndex((other, i) => i < index && other.parent === node.parent && !other.unordered);
    if (node.unordered || left < 0) continue;
    const triangle = (labels[node.parent]! * WIDTH + labels[left]!) * WIDTH + own;
    if (model.forbiddenTriangles.includes(triangle)) return -Infinity;
    for (const feature of node.triangle!) score += weightOf(model.triangle, feature, triangle);
  }
  return score;
}

export function bruteForce(tree: CrfTree, model: CrfWeights) {
  const allowed = range(WIDTH ** tree.length)
    .map((code) => tree.map((_, node) => Math.floor(code / WIDTH ** node) % WIDTH))
    .map((labels) => ({ labels, score: scoreOf(tree, model, labels) }))
    .filter(({ score }) => score > -Infinity);
  const bestScore = Math.max(...allowed.map(({ score }) => score));
  const logPartition = bestScore + Math.log(allowed.reduce((sum, { score }) => sum + Math.exp(score - bestScore), 0));
  const marginals = range(tree.length * WIDTH).fill(0);
  for (const { labels, score } of allowed) {
    labels.forEach((label, node) => (marginals[node * WIDTH + label]! += Math.exp(score - logPartition)));
  }
  const rightNodes = (labels: number[]) =>
    labels.reduce((sum, label, node) => sum + marginals[node * WIDTH + label]!, 0);
  return {
    bestScore,
    logPartition,
    marginals,
    mostRightNodes: Math.max(...allowed.map(({ labels }) => rightNodes(labels))),
  };
}
