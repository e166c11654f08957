import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { seededRandom } from '../../src/common/random.js';
import { decodeCrf } from '../../src/trees/crf/decode.js';
import { negativeLogLikelihood } from '../../src/trees/crf/likelihood.js';
import { trainCrf } from '../../src/trees/crf/train.js';
import { trainingSetOf } from '../../src/trees/crf/training-set.js';
import { mergeTwins } from '../../src/trees/crf/twins.js';
import type { CrfNode, CrfTree } from '../../src/trees/crf/types.js';
import { crfWeightsSchema, type CrfWeights } from '../../src/trees/crf/weights.js';
import { bruteForce, randomModel, randomTree, scoreOf } from './brute-force.js';

const seeds = fc.integer();

describe.each([
  ['small weights', 2, false],
  ['weights so large that potentials are near 0', 20, false],
  ['forbidden combinations', 8, true],
])('on random trees with %s', (_, spread, forbids) => {
  function forCases(check: (tree: CrfTree, model: CrfWeights, truth: ReturnType<typeof bruteForce>) => void) {
    const property = fc.property(seeds, (seed) => {
      const random = seededRandom(seed);
      const [tree, model] = [randomTree(random), randomModel(random, spread, forbids)];
      const truth = bruteForce(tree, model);
      if (truth.logPartition === -Infinity) expect(() => decodeCrf(tree, model)).toThrow('leave no way');
      else check(tree, model, truth);
    });
    fc.assert(property, { seed: 1, numRuns: 120 });
  }

  it('Z and the marginals equal brute force', () => {
    forCases((tree, model, truth) => {
      const { logPartition, marginals } = decodeCrf(tree, model);
      expect(logPartition).toBeCloseTo(truth.logPartition, 7);
      expect(Math.max(...truth.marginals.map((wanted, i) => Math.abs(wanted - marginals[i]!)))).toBeLessThan(1e-7);
    });
  });

  it('the best labelling equals brute force', () => {
    forCases((tree, model, truth) => {
      const { labels, columns } = decodeCrf(tree, model);
      const found = labels.map((label) => columns.indexOf(label));
      expect(scoreOf(tree, model, found)).toBeCloseTo(truth.bestScore, 8);
    });
  });

  it('decoding by nodes gives the allowed labelling with the most right nodes to be expected', () => {
    forCases((tree, model, truth) => {
      const { labels, columns, confidences } = decodeCrf(tree, model, 'nodes');
      const found = labels.map((label) => columns.indexOf(label));
      expect(scoreOf(tree, model, found)).toBeGreaterThan(-Infinity);
      expect(confidences.reduce((sum, confidence) => sum + confidence)).toBeCloseTo(truth.mostRightNodes, 6);
    });
  });
});

describe('training', () => {
  it.each([
    ['fully', 0],
    ['partly', 0.3],
  ])('has a gradient that equals finite differences on %s labelled trees', (_, unknownShare) => {
    const property = fc.property(seeds, (seed) => {
      const random = seededRandom(seed);
      const answer = () => (random() < unknownShare ? undefined : [null, 'a', 'b', 'c'][Math.floor(random() * 4)]);
      const trees = [1, 2, 3].map(() => randomTree(random).map((node) => ({ ...node, label: answer() })));
      const set = trainingSetOf(trees);
      const objective = negativeLogLikelihood(set, 0.1);
      const size = set.model.node.keys.length + set.model.edge.keys.length + set.model.triangle.keys.length;
      const point = Float64Array.from({ length: size }, () => 4 * random() - 2);
      const gradient = new Float64Array(size);
      objective(point, gradient);
      const valueAt = (k: number, step: number) => objective(point.with(k, point[k]! + step), new Float64Array(size));
      gradient.forEach((slope, k) => expect(slope).toBeCloseTo((valueAt(k, 1e-5) - valueAt(k, -1e-5)) / 2e-5, 5));
    });
    fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('loses nothing by merging the features that are on the same nodes', () => {
    const property = fc.property(seeds, (seed) => {
      const random = seededRandom(seed);
      const trees = [1, 2, 3].map(() =>
        randomTree(random).map((node) => {
          const features = node.features.flatMap((feature) => [feature, `${feature} again`]);
          const label = [null, 'a', 'b', 'c', 'd', 'e'][Math.floor(random() * 6)];
          return { ...node, features, values: features.map((_, i) => (i % 2 ? 0.5 : 1)), label };
        }),
      );
      const [whole, { set, expand }] = [trainingSetOf(trees), mergeTwins(trainingSetOf(trees))];
      const { node, edge, triangle } = set.model;
      expect(2 * node.keys.length).toBeLessThanOrEqual(whole.model.node.keys.length);
      const point = Float64Array.from([...node.keys, ...edge.keys, ...triangle.keys], () => 4 * random() - 2);
      const expanded = Float64Array.of(...expand(point), ...point.subarray(node.keys.length));
      expect(negativeLogLikelihood(set, 0.1)(point, point.slice())).toBeCloseTo(
        negativeLogLikelihood(whole, 0.1)(expanded, expanded.slice()),
        3,
      );
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  const row = (labels: (string | null | undefined)[]): CrfNode[] => [
    { parent: -1, kind: 'row', features: [], label: null },
    ...labels.map((label, i) => ({ parent: 0, features: i ? ['cell'] : ['cell', 'first'], label })),
  ];
  const alternating = row(['a', 'b', 'a', 'b', 'a', 'b']);

  it('learns an order of siblings with triangles, and not without them', () => {
    const labelsWith = (cliques: 'edges' | 'triangles') =>
      decodeCrf(alternating, trainCrf([alternating], { cliques })).labels;
    expect(labelsWith('triangles')).toEqual(alternating.map(({ label }) => label));
    expect(labelsWith('edges')).toEqual([null, 'a', 'b', 'b', 'b', 'b', 'b']);
  });

  it('does not take a node with no answer for one with no label', () => {
    const model = trainCrf([row(['a', 'b']), ...Array(5).fill(row(['a', undefined]))]);
    expect(decodeCrf(row([null, null]), model).labels).toEqual([null, 'a', 'b']);
  });

  it('refuses examples that have a forbidden combination, and rules about unknown labels', () => {
    expect(() => trainCrf([alternating], { forbidden: [{ left: 'b', right: 'a' }] })).toThrow(
      'Example 1 has a forbidden',
    );
    expect(() => trainCrf([alternating], { forbidden: [{ parent: 'z', child: 'a' }] })).toThrow('names "z"');
  });

  it('gives weights that survive JSON, and refuses damaged ones', () => {
    const model = trainCrf([alternating]);
    expect(crfWeightsSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(model);
    expect(crfWeightsSchema.safeParse({ ...model, labels: ['a'] }).success).toBe(false);
    expect(crfWeightsSchema.safeParse({ ...model, edge: { ...model.edge, sizes: [99] } }).success).toBe(false);
  });

  it('stays exact on a node with 500,000 children', () => {
    const model = trainCrf(Array(20).fill(alternating), { forbidden: [{ left: 'a', right: 'a' }] });
    const wide = row(Array.from({ length: 500_000 }, (_, i) => (i % 2 ? 'b' : 'a')));
    const { labels, logPartition, marginals } = decodeCrf(wide, model);
    expect(labels.every((label, node) => label === wide[node]!.label)).toBe(true);
    expect(Number.isFinite(logPartition)).toBe(true);
    expect(marginals.reduce((sum, share) => sum + share) / wide.length).toBeCloseTo(1, 6);
  });

  it('trains on and labels a tree that is 50,000 deep', () => {
    const deep = Array.from({ length: 50_000 }, (_, i) => ({
      parent: i - 1,
      features: i ? [] : ['root'],
      label: 'ab'[i % 2]!,
    }));
    const { labels, marginals } = decodeCrf(deep, trainCrf([deep], { iterations: 15 }));
    expect(labels.every((label, node) => label === deep[node]!.label)).toBe(true);
    expect(marginals.reduce((sum, share) => sum + share) / deep.length).toBeCloseTo(1, 6);
  });
});
