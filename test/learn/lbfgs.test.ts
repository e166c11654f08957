import { expect, it } from '@jest/globals';
import { lbfgs, type Objective } from '../../src/learn/lbfgs.js';

it("finds the bottom of Rosenbrock's valley", () => {
  const rosenbrock: Objective = ([x = 0, y = 0], gradient) => {
    gradient.set([-2 * (1 - x) - 400 * x * (y - x * x), 200 * (y - x * x)]);
    return (1 - x) ** 2 + 100 * (y - x * x) ** 2;
  };
  const [x, y] = lbfgs(rosenbrock, Float64Array.of(-1.2, 1), { iterations: 200, tolerance: 1e-12 });
  expect(x).toBeCloseTo(1, 5);
  expect(y).toBeCloseTo(1, 5);
});

it('steps back from where the function is undefined', () => {
  const barrier: Objective = ([x = 0], gradient) => {
    gradient[0] = 100 - 1 / x;
    return 100 * x - Math.log(x);
  };
  expect(lbfgs(barrier, Float64Array.of(0.5), { tolerance: 1e-12 })[0]).toBeCloseTo(0.01, 6);
});

it('stays at a minimum, and reports that it is done', () => {
  const reports: number[] = [];
  const flat: Objective = (_, gradient) => gradient.fill(0)[0]!;
  expect([...lbfgs(flat, Float64Array.of(3), { onProgress: (done) => reports.push(done) })]).toEqual([3]);
  expect(reports).toEqual([1]);
});

it('ends sooner when it is told that a small gain is not worth having', () => {
  const stepsWith = (leastGain: number) => {
    let steps = 0;
    const slope: Objective = ([x = 0], gradient) => -(gradient[0] = -Math.exp(-x));
    lbfgs(slope, Float64Array.of(0), { iterations: 30, leastGain, onProgress: () => steps++ });
    return steps;
  };
  expect(stepsWith(0.1)).toBeLessThan(stepsWith(0) / 2);
});
