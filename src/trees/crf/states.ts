import type { CrfWeights } from './weights.js';

/**
 * What keeps inference from costing M³ a node, for M labels. Given its parent's label p, a row of children is a chain.
 * Labels that share no weight with p behave alike in it, so they are lumped into one state, p's "rest". Only the T
 * transitions that have a weight differ from 1. A step of all M chains thus costs M + E + T, for E weighted pairs.
 */
export class States {
  readonly labelCount: number;
  readonly count: number;
  /** Parent label p has the states from `start[p]` up to `start[p + 1]`. The last of them is its rest. */
  readonly start: Int32Array;
  /** The child's label in each state; -1 in a rest. */
  readonly label: Int32Array;
  /** By edge key; -1 for a pair that falls in the rest. */
  readonly ofPair: Int32Array;
  /** The transitions into state s are those from `transitionStart[s]` up to `transitionStart[s + 1]`. */
  readonly transitionStart: Int32Array;
  /** The state that each transition leaves. */
  readonly source: Int32Array;
  /** By triangle key. */
  readonly transitionOf = new Map<number, number>();

  constructor({ labels, edge, triangle, forbiddenEdges, forbiddenTriangles }: CrfWeights) {
    const width = (this.labelCount = labels.length + 1);
    const triangles = [...new Set([...triangle.keys, ...forbiddenTriangles])];
    const leftPair = (key: number): number => Math.floor(key / width);
    const rightPair = (key: number): number => Math.floor(key / width ** 2) * width + (key % width);
    const pairs = new Set([...edge.keys, ...forbiddenEdges, ...triangles.map(leftPair), ...triangles.map(rightPair)]);

    this.count = pairs.size + width;
    this.start = new Int32Array(width + 1);
    this.label = new Int32Array(this.count).fill(-1);
    this.ofPair = new Int32Array(width ** 2).fill(-1);
    for (let parent = 0, state = 0; parent < width; parent++) {
      for (let child = 0; child < width; child++) {
        if (!pairs.has(parent * width + child)) continue;
        this.label[state] = child;
        this.ofPair[parent * width + child] = state++;
      }
      this.start[parent + 1] = ++state;
    }

    triangles.sort((a, b) => rightPair(a) - rightPair(b) || a - b);
    this.source = Int32Array.from(triangles, (key) => this.ofPair[leftPair(key)]!);
    this.transitionStart = new Int32Array(this.count + 1);
    triangles.forEach((key, transition) => {
      this.transitionOf.set(key, transition);
      this.transitionStart[this.ofPair[rightPair(key)]! + 1]!++;
    });
    for (let state = 0; state < this.count; state++) this.transitionStart[state + 1]! += this.transitionStart[state]!;
  }
}

/** A number for each state in each edge context, and for each transition in each triangle context. */
export interface CliqueTables {
  edges: Float64Array;
  triangles: Float64Array;
}
