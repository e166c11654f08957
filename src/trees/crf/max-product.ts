import { widestFamily, type EncodedTree } from './encode.js';
import type { CliqueTables, States } from './states.js';

/** The labelling with the highest score: the recursions of `SumProduct` with the maximum in place of the sum. */
export class MaxProduct {
  /** The label with the highest score in each node's subtree, and at last the answer. */
  private readonly labels: Int32Array;
  /** For each child in a family and each state, the previous sibling's state on the best way there. */
  private readonly pointers: Int32Array;
  private previous: Float64Array;
  private current: Float64Array;
  private readonly column: Float64Array;
  /** The best state of the last child that `runChain` saw. */
  private bestState = 0;

  /** `cells` holds the scores of each node's labels, and is overwritten. */
  constructor(
    private readonly states: States,
    private readonly tree: EncodedTree,
    private readonly cells: Float64Array,
    private readonly scores: CliqueTables,
  ) {
    this.labels = new Int32Array(tree.size);
    this.pointers = new Int32Array(widestFamily(tree) * (states.labelCount + 1));
    this.previous = new Float64Array(states.count);
    this.current = new Float64Array(states.count);
    this.column = new Float64Array(states.count);
  }

  run(): Int32Array {
    const { size, childStart } = this.tree;
    const { cells, labels } = this;
    const width = this.states.labelCount;
    for (let node = size - 1; node >= 0; node--) {
      const row = node * width;
      const isLeaf = childStart[node] === childStart[node + 1];
      for (let label = 0; label < width; label++) {
        if (!isLeaf && cells[row + label] !== -Infinity) cells[row + label]! += this.runChain(node, label);
        if (cells[row + label]! > cells[row + labels[node]!]!) labels[node] = label;
      }
    }
    for (let node = 0; node < size; node++) if (childStart[node] !== childStart[node + 1]) this.labelChildren(node);
    return labels;
  }

  private labelChildren(parent: number): void {
    const { childStart, children } = this.tree;
    const { labelCount, start, label } = this.states;
    const parentLabel = this.labels[parent]!;
    this.runChain(parent, parentLabel);
    for (let slot = childStart[parent + 1]! - 1, state = this.bestState; slot >= childStart[parent]!; slot--) {
      const child = children[slot]!;
      this.labels[child] = label[state]! >= 0 ? label[state]! : this.bestOfRest(child, parentLabel);
      state = this.pointers[(slot - childStart[parent]!) * (labelCount + 1) + state - start[parentLabel]!]!;
    }
  }

  /** The best score of a node's children, given its label. */
  private runChain(parent: number, parentLabel: number): number {
    const { childStart, children, edges, triangles } = this.tree;
    const { count, labelCount, start, label } = this.states;
    const first = start[parentLabel]!;
    const rest = start[parentLabel + 1]! - 1;
    this.previous[(this.bestState = first)] = 0;
    for (let slot = childStart[parent]!, row = -first; slot < childStart[parent + 1]!; slot++, row += labelCount + 1) {
      const { previous, current } = this;
      const child = children[slot]!;
      let best = first;
      for (let state = first; state <= rest; state++) {
        const own = state < rest ? label[state]! : this.bestOfRest(child, parentLabel);
        const score = own < 0 ? -Infinity : this.cells[child * labelCount + own]!;
        current[state] = score + this.scores.edges[edges[child]! * count + state]!;
        this.pointers[row + state] = this.bestState;
        if (triangles[child]! < 0 || score === -Infinity) current[state]! += previous[this.bestState]!;
        else current[state]! += this.arrive(state, triangles[child]!, first, rest, row + state);
        if (current[state]! > current[best]!) best = state;
      }
      this.bestState = best;
      this.previous = current;
      this.current = previous;
    }
    return this.previous[this.bestState]!;
  }

  /** The best way into `state`. A transition with no weight can win only from the best state, unless that one is penalised. */
  private arrive(state: number, context: number, first: number, rest: number, pointer: number): number {
    const { transitionStart, source } = this.states;
    const { previous, pointers, column, bestState } = this;
    const scores = this.scores.triangles;
    const row = context * source.length;
    let best = previous[bestState]!;
    let isPenalised = false;
    for (let t = transitionStart[state]!; t < transitionStart[state + 1]!; t++) {
      const score = previous[source[t]!]! + scores[row + t]!;
      if (source[t] === bestState && scores[row + t]! < 0) isPenalised = true;
      if (score <= best) continue;
      best = score;
      pointers[pointer] = source[t]!;
    }
    if (!isPenalised || best > previous[bestState]!) return best;

    column.fill(0, first, rest + 1);
    for (let t = transitionStart[state]!; t < transitionStart[state + 1]!; t++) column[source[t]!] = scores[row + t]!;
    best = -Infinity;
    for (let from = first; from <= rest; from++) {
      if (previous[from]! + column[from]! <= best) continue;
      best = previous[from]! + column[from]!;
      pointers[pointer] = from;
    }
    return best;
  }

  /** The child's best label among those in a parent label's rest; -1 if the rest is empty. */
  private bestOfRest(child: number, parentLabel: number): number {
    const { labelCount, ofPair } = this.states;
    const { cells } = this;
    const row = child * labelCount;
    if (ofPair[parentLabel * labelCount + this.labels[child]!]! < 0) return this.labels[child]!;
    let best = -1;
    for (let label = 0; label < labelCount; label++) {
      if (ofPair[parentLabel * labelCount + label]! >= 0) continue;
      if (best < 0 || cells[row + label]! > cells[row + best]!) best = label;
    }
    return best;
  }
}
