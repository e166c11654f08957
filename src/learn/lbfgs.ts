import type { OnProgress } from '../common/progress.js';

/** Gives the value at `point`, and overwrites `gradient` with the gradient there. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface LbfgsOptions {
  iterations?: number;
  /** The search ends once the value has fallen by less than this share of itself in the last few steps. */
  tolerance?: number;
  /** Or by less than this amount. */
  leastGain?: number;
  onProgress?: OnProgress;
}

/** A past step, the change that it made in the gradient, and their dot product. */
interface Correction {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const MEMORY = 6;
const PATIENCE = 5;
const SUFFICIENT_DECREASE = 1e-4;
const MAX_BACKTRACKS = 30;

/** Finds a minimum of a smooth function by limited-memory BFGS (Nocedal and Wright, algorithms 7.4 and 7.5). */
export function lbfgs(objective: Objective, start: Float64Array, options: LbfgsOptions = {}): Float64Array {
  const { iterations = 100, tolerance = 1e-4, leastGain = 0, onProgress } = options;
  const vector = (): Float64Array => new Float64Array(start.length);
  let [point, gradient, trial, trialGradient] = [
    Float64Array.from(start) as Float64Array,
    vector(),
    vector(),
    vector(),
  ];
  const direction = vector();
  const history: Correction[] = [];
  const values = [objective(point, gradient)];

  for (let iteration = 1; iteration <= iterations; iteration++) {
    findDirection(gradient, history, direction);
    const value = searchLine(
      objective,
      point,
      values.at(-1)!,
      dot(gradient, direction),
      direction,
      trial,
      trialGradient,
    );
    if (value === undefined) break;

    const { step, change } = history.length === MEMORY ? history.shift()! : { step: vector(), change: vector() };
    combine(step, trial, -1, point);
    combine(change, trialGradient, -1, gradient);
    const curvature = dot(step, change);
    if (curvature > 0) history.push({ step, change, curvature });
    else history.length = 0;

    [point, gradient, trial, trialGradient] = [trial, trialGradient, point, gradient];
    values.push(value);
    onProgress?.(iteration / iterations);
    if ((values.at(-1 - PATIENCE) ?? Infinity) - value <= Math.max(leastGain, tolerance * Math.abs(value))) break;
  }
  onProgress?.(1);
  return point;
}

/** The two-loop recursion. With no history, the direction is the steepest descent, of length 1. */
function findDirection(gradient: Float64Array, history: Correction[], direction: Float64Array): void {
  combine(direction, gradient, -2, gradient);
  const shares = history.toReversed().map(({ step, change, curvature }) => {
    const share = dot(step, direction) / curvature;
    combine(direction, direction, -share, change);
    return share;
  });
  const last = history.at(-1);
  const scale = last ? last.curvature / dot(last.change, last.change) : 1 / Math.sqrt(dot(gradient, gradient));
  for (let i = 0; i < direction.length; i++) direction[i]! *= scale;
  for (const { step, change, curvature } of history) {
    combine(direction, direction, shares.pop()! - dot(change, direction) / curvature, step);
  }
}

/** Backtracks to a point that meets Armijo's rule, leaves it in `trial` and gives its value; undefined if there is none. */
function searchLine(
  objective: Objective,
  point: Float64Array,
  value: number,
  slope: number,
  direction: Float64Array,
  trial: Float64Array,
  trialGradient: Float64Array,
): number | undefined {
  if (!(slope < 0)) return undefined;
  for (let attempt = 0, length = 1; attempt < MAX_BACKTRACKS; attempt++) {
    combine(trial, point, length, direction);
    const found = objective(trial, trialGradient);
    if (Number.isFinite(found) && found <= value + SUFFICIENT_DECREASE * length * slope) return found;
    const parabolaMinimum = (-slope * length) / (2 * (found - value - slope * length));
    length *= Math.min(0.5, Math.max(0.1, parabolaMinimum || 0));
  }
  return undefined;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** result = a + factor × b */
function combine(result: Float64Array, a: Float64Array, factor: number, b: Float64Array): void {
  for (let i = 0; i < result.length; i++) result[i] = a[i]! + factor * b[i]!;
}
