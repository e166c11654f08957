import { widestFamily, type EncodedTree } from './encode.js';
import type { CliqueTables, States } from './states.js';

/** A difference from 1 that is smaller than this has lost digits, and is summed again term by term. */
const DELICATE = 1e-6;
/** A probability that changes no digit that matters. */
const NEGLIGIBLE = 1e-14;
/** A possible label never underflows to impossible: it may be all that a forbidden combination leaves. */
const LOG_FLOOR = -230;
/** A tree with more forward variables than this keeps one family's at a time, and computes them twice. */
const MAX_KEPT_FORWARD = 2 ** 22;

/**
 * The partition function and the marginals, by the paper's two recursions (§3): inside-outside between a node and its
 * children, and forward-backward along the children. Every vector is scaled to sum to 1, and nothing recurses.
 */
export class SumProduct {
  private tree!: EncodedTree;
  /** A row for each node: first its scores, then its inside probabilities, and at last its marginals. */
  private cells!: Float64Array;
  private potentials!: CliqueTables;
  private counts: CliqueTables | undefined;
  /** A row for each child: the probability of each state, given the parent's label and the siblings so far. */
  private forward = new Float64Array(0);
  /** The marginal of each state at the child in hand. */
  private readonly posterior: Float64Array;
  private readonly backward: Float64Array;
  private readonly column: Float64Array;
  private readonly marginal: Float64Array;
  private readonly restFactor: Float64Array;
  private readonly likelyLabels: Int32Array;

  constructor(private readonly states: States) {
    this.posterior = new Float64Array(states.count);
    this.backward = new Float64Array(states.count);
    this.column = new Float64Array(states.count);
    this.marginal = new Float64Array(states.labelCount);
    this.restFactor = new Float64Array(states.labelCount);
    this.likelyLabels = new Int32Array(states.labelCount);
  }

  /**
   * Replaces the scores in `cells` by marginals, adds the cliques' marginals to `counts`, and gives log Z.
   * That is -Infinity if every labelling is forbidden.
   */
  run(tree: EncodedTree, cells: Float64Array, potentials: CliqueTables, counts?: CliqueTables): number {
    this.tree = tree;
    this.cells = cells;
    this.potentials = potentials;
    this.counts = counts;
    const { size, childStart, children } = tree;
    const keepsAll = children.length * this.states.count <= MAX_KEPT_FORWARD;
    const width = this.states.labelCount;
    const needed = (keepsAll ? children.length : widestFamily(tree)) * this.states.count;
    if (this.forward.length < needed) this.forward = new Float64Array(needed);

    let logPartition = 0;
    for (let node = size - 1; node >= 0; node--) {
      if (childStart[node] !== childStart[node + 1]) {
        for (let label = 0; label < width; label++) {
          if (cells[node * width + label] === -Infinity) continue;
          cells[node * width + label]! += this.runForward(node, label, keepsAll ? childStart[node]! : 0);
        }
      }
      logPartition += normalise(cells, node * width, width);
      if (logPartition === -Infinity) return logPartition;
    }
    for (let node = 0; node < size; node++) {
      if (childStart[node] !== childStart[node + 1]) this.runBackward(node, keepsAll);
    }
    return logPartition;
  }

  /** Fills the children's rows of `forward`, from `firstRow` on, for one label of the parent. Gives the log of their sum. */
  private runForward(parent: number, parentLabel: number, firstRow: number): number {
    const { childStart, children, edges, triangles } = this.tree;
    const { count, labelCount, start, label } = this.states;
    const { cells, forward } = this;
    const edgePotentials = this.potentials.edges;
    const first = start[parentLabel]!;
    const rest = start[parentLabel + 1]! - 1;
    let logScale = 0;
    let scale = 1;
    for (let slot = childStart[parent]!, row = firstRow * count; slot < childStart[parent + 1]!; slot++, row += count) {
      const child = children[slot]!;
      const edgeRow = edges[child]! * count;
      const context = triangles[child]!;
      let listed = 0;
      let total = 0;
      for (let state = first; state < rest; state++) {
        let value = cells[child * labelCount + label[state]!]!;
        listed += value;
        value *= edgePotentials[edgeRow + state]!;
        if (context >= 0 && value > 0) value *= this.arrival(state, context, row - count, first, rest);
        total += forward[row + state] = value;
      }
      total += forward[row + rest] = this.restMass(child, parentLabel, listed);
      if (total === 0) return -Infinity;
      for (let state = first; state <= rest; state++) forward[row + state]! /= total;
      scale *= total;
      if (scale < 1e-50 || scale > 1e50) {
        logScale += Math.log(scale);
        scale = 1;
      }
    }
    return logScale + Math.log(scale);
  }

  /** The previous sibling's forward variables, which sum to 1, times the potentials of their transitions into `state`. */
  private arrival(state: number, context: number, previousRow: number, first: number, rest: number): number {
    const { transitionStart, source } = this.states;
    const { forward } = this;
    const potentials = this.potentials.triangles;
    const row = context * source.length;
    let sum = 1;
    for (let t = transitionStart[state]!, end = transitionStart[state + 1]!; t < end; t++) {
      sum += (potentials[row + t]! - 1) * forward[previousRow + source[t]!]!;
    }
    if (sum >= DELICATE) return sum;
    const column = this.spell(state, context, first, rest);
    sum = 0;
    for (let from = first; from <= rest; from++) sum += column[from]! * forward[previousRow + from]!;
    return sum;
  }

  /** The potential of the transition into `state` from every state, the ones included. */
  private spell(state: number, context: number, first: number, rest: number): Float64Array {
    const { transitionStart, source } = this.states;
    this.column.fill(1, first, rest + 1);
    for (let t = transitionStart[state]!; t < transitionStart[state + 1]!; t++) {
      this.column[source[t]!] = this.potentials.triangles[context * source.length + t]!;
    }
    return this.column;
  }

  /** The inside probability of the labels in a parent label's rest, given that of the others. */
  private restMass(child: number, parentLabel: number, listed: number): number {
    if (1 - listed >= DELICATE) return 1 - listed;
    const { labelCount, ofPair } = this.states;
    let sum = 0;
    for (let label = 0; label < labelCount; label++) {
      if (ofPair[parentLabel * labelCount + label]! < 0) sum += this.cells[child * labelCount + label]!;
    }
    return sum;
  }

  /** From a node's marginals to its children's, last child first. */
  private runBackward(parent: number, keepsAll: boolean): void {
    const { childStart, children, triangles } = this.tree;
    const { count, labelCount, start } = this.states;
    const { cells, posterior, likelyLabels } = this;
    const firstRow = keepsAll ? childStart[parent]! : 0;
    let likely = 0;
    for (let label = 0; label < labelCount; label++) {
      if (cells[parent * labelCount + label]! < NEGLIGIBLE) continue;
      likelyLabels[likely++] = label;
      if (!keepsAll) this.runForward(parent, label, firstRow);
    }
    for (let slot = childStart[parent + 1]! - 1, context = -1; slot >= childStart[parent]!; slot--) {
      const row = (firstRow + slot - childStart[parent]!) * count;
      for (let i = 0; i < likely; i++) {
        const label = likelyLabels[i]!;
        if (context >= 0) {
          this.stepBack(context, row, start[label]!, start[label + 1]! - 1);
          continue;
        }
        for (let state = start[label]!; state < start[label + 1]!; state++) {
          posterior[state] = cells[parent * labelCount + label]! * this.forward[row + state]!;
        }
      }
      this.settleChild(children[slot]!, likely);
      context = triangles[children[slot]!]!;
    }
  }

  /** Moves `posterior` from a child to its previous sibling, whose forward variables are at `row`. */
  private stepBack(context: number, row: number, first: number, rest: number): void {
    const { transitionStart, source } = this.states;
    const { forward, posterior, backward } = this;
    const potentials = this.potentials.triangles;
    const counts = this.counts?.triangles;
    const contextRow = context * source.length;
    let common = 0;
    for (let state = first; state <= rest; state++) backward[state] = 0;
    for (let state = first; state <= rest; state++) {
      if (posterior[state]! < NEGLIGIBLE) continue;
      const arrival = this.arrival(state, context, row, first, rest);
      const share = posterior[state]! / arrival;
      const isDelicate = arrival < DELICATE;
      if (isDelicate) for (let from = first; from <= rest; from++) backward[from]! += share * this.column[from]!;
      else common += share;
      for (let t = transitionStart[state]!, end = transitionStart[state + 1]!; t < end; t++) {
        const potential = potentials[contextRow + t]!;
        if (!isDelicate) backward[source[t]!]! += share * (potential - 1);
        if (counts) counts[contextRow + t]! += share * potential * forward[row + source[t]!]!;
      }
    }
    for (let state = first; state <= rest; state++) {
      posterior[state] = forward[row + state]! * Math.max(0, common + backward[state]!);
    }
  }

  /** Sums `posterior` into the child's marginals. A rest is shared among its labels by their inside probabilities. */
  private settleChild(child: number, likely: number): void {
    const { count, labelCount, start, label, ofPair } = this.states;
    const { cells, posterior, marginal, restFactor, likelyLabels } = this;
    const counts = this.counts?.edges;
    const row = child * labelCount;
    const edgeRow = this.tree.edges[child]! * count;
    let common = 0;
    for (let i = 0; i < likely; i++) {
      const parentLabel = likelyLabels[i]!;
      const rest = start[parentLabel + 1]! - 1;
      let listed = 0;
      for (let state = start[parentLabel]!; state < rest; state++) {
        listed += cells[row + label[state]!]!;
        marginal[label[state]!]! += posterior[state]!;
        if (counts) counts[edgeRow + state]! += posterior[state]!;
      }
      if (posterior[rest]! < NEGLIGIBLE) continue;
      const mass = this.restMass(child, parentLabel, listed);
      const share = posterior[rest]! / mass;
      if (mass >= DELICATE) {
        common += share;
        for (let state = start[parentLabel]!; state < rest; state++) restFactor[label[state]!]! -= share;
      } else {
        for (let own = 0; own < labelCount; own++) {
          if (ofPair[parentLabel * labelCount + own]! < 0) marginal[own]! += share * cells[row + own]!;
        }
      }
    }
    for (let own = 0; own < labelCount; own++) {
      cells[row + own] = marginal[own]! + cells[row + own]! * Math.max(0, common + restFactor[own]!);
      marginal[own] = restFactor[own] = 0;
    }
  }
}

/** Turns a row of scores into probabilities, and gives the log of what they were divided by. */
function normalise(cells: Float64Array, row: number, width: number): number {
  let best = -Infinity;
  for (let i = row; i < row + width; i++) if (cells[i]! > best) best = cells[i]!;
  if (best === -Infinity) return best;
  let sum = 0;
  for (let i = row; i < row + width; i++) {
    const gap = cells[i]! - best;
    sum += cells[i] = gap === -Infinity ? 0 : gap === 0 ? 1 : Math.exp(Math.max(gap, LOG_FLOOR));
  }
  if (sum === 1) return best;
  for (let i = row; i < row + width; i++) cells[i]! /= sum;
  return best + Math.log(sum);
}
