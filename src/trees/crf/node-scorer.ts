import type { EncodedTree } from './encode.js';
import type { CrfWeights } from './weights.js';

/** A node whose marginals are this near its answer adds nothing that matters to the gradient. */
const SETTLED = 1e-6;

/**
 * Turns the weights of node features into scores, and errors back into a gradient. Most of training's time is spent
 * here, so weights are laid out in blocks for four neighbouring labels, with 0 where a feature has none. Block f is
 * feature f's for the first four labels, and any further blocks of its own come after all of those.
 */
export class NodeScorer {
  /** Feature f has the further blocks from `further[f]` up to `further[f + 1]`. */
  private readonly further: Int32Array;
  private readonly firstLabels: Int32Array;
  /** Where each weight is among the blocks. */
  private readonly places: Int32Array;
  private readonly blocks: Float64Array;
  private counts: Float64Array | undefined;
  /** A row for each kind, after one for unknown kinds: 0 for its labels and -Infinity for the others. */
  private readonly kindScores: Float64Array;
  private readonly width: number;
  private readonly row: Float64Array;

  constructor({ labels, kinds, node: { sizes, keys, weights } }: CrfWeights) {
    const width = (this.width = labels.length + 1);
    this.row = new Float64Array(width + 3);
    this.further = new Int32Array(sizes.length + 1).fill(sizes.length);
    this.firstLabels = new Int32Array(sizes.length + keys.length);
    this.places = new Int32Array(keys.length);
    const lastBlocks = new Int32Array(width);
    let count = sizes.length;
    for (let feature = 0, k = 0; feature < sizes.length; feature++) {
      lastBlocks[0] = feature;
      for (const end = k + sizes[feature]!; k < end; k++) {
        const first = keys[k]! & ~3;
        const isNew = first > 0 && lastBlocks[first]! < this.further[feature]!;
        if (isNew) this.firstLabels[(lastBlocks[first] = count++)] = first;
        this.places[k] = 4 * lastBlocks[first]! + keys[k]! - first;
      }
      this.further[feature + 1] = count;
    }
    this.blocks = new Float64Array(4 * count);
    this.setWeights(weights);
    this.kindScores = new Float64Array((kinds.length + 1) * width).fill(-Infinity);
    [{ labels: [0] }, ...kinds].forEach(({ labels }, row) => {
      for (const label of labels) this.kindScores[row * width + label] = 0;
    });
  }

  setWeights(weights: ArrayLike<number>): void {
    const { places, blocks } = this;
    for (let k = 0; k < places.length; k++) blocks[places[k]!] = weights[k]!;
  }

  /** Writes the score of each label of each node into `scores`. */
  score(tree: EncodedTree, scores: Float64Array): void {
    const { kindScores, width, row } = this;
    for (let node = 0; node < tree.size; node++) {
      this.scoreFirst(tree, node);
      if (width > 4) this.scoreFurther(tree, node);
      const kindRow = (tree.kinds[node]! + 1) * width;
      for (let label = 0; label < width; label++)
        scores[node * width + label] = row[label]! + kindScores[kindRow + label]!;
    }
  }

  /** Counts each node's features, by how far each of its labels is more likely than the answers have it. */
  count(tree: EncodedTree, errors: Float64Array): void {
    const { width, row } = this;
    const counts = (this.counts ??= new Float64Array(this.blocks.length));
    for (let node = 0; node < tree.size; node++) {
      let error = 0;
      for (let label = 0; label < width; label++) error += Math.abs((row[label] = errors[node * width + label]!));
      if (error < SETTLED) continue;
      this.countFirst(tree, node, counts);
      if (width > 4) this.countFurther(tree, node, counts);
    }
  }

  /** Adds what was counted to the gradient, and starts anew. */
  moveCounts(gradient: Float64Array): void {
    const { places, counts } = this;
    if (!counts) return;
    for (let k = 0; k < places.length; k++) gradient[k]! += counts[places[k]!]!;
    counts.fill(0);
  }

  private scoreFirst({ featureStart, features, values }: EncodedTree, node: number): void {
    const { blocks, row } = this;
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
      const at = features[i]! << 2;
      const value = values[i]!;
      a += value * blocks[at]!;
      b += value * blocks[at | 1]!;
      c += value * blocks[at | 2]!;
      d += value * blocks[at | 3]!;
    }
    row[0] = a;
    row[1] = b;
    row[2] = c;
    row[3] = d;
  }

  private scoreFurther({ featureStart, features, values }: EncodedTree, node: number): void {
    const { further, firstLabels, blocks, row } = this;
    for (let label = 4; label < row.length; label++) row[label] = 0;
    for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
      const feature = features[i]!;
      for (let block = further[feature]!, end = further[feature + 1]!; block < end; block++) {
        addBlock(row, firstLabels[block]!, values[i]!, blocks, block << 2);
      }
    }
  }

  private countFirst({ featureStart, features, values }: EncodedTree, node: number, counts: Float64Array): void {
    const { row } = this;
    for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
      addBlock(counts, features[i]! << 2, values[i]!, row, 0);
    }
  }

  private countFurther({ featureStart, features, values }: EncodedTree, node: number, counts: Float64Array): void {
    const { further, firstLabels, row } = this;
    for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
      const feature = features[i]!;
      for (let block = further[feature]!, end = further[feature + 1]!; block < end; block++) {
        addBlock(counts, block << 2, values[i]!, row, firstLabels[block]!);
      }
    }
  }
}

/** Both places are multiples of four. */
function addBlock(target: Float64Array, to: number, factor: number, source: Float64Array, from: number): void {
  target[to]! += factor * source[from]!;
  target[to | 1]! += factor * source[from | 1]!;
  target[to | 2]! += factor * source[from | 2]!;
  target[to | 3]! += factor * source[from | 3]!;
}
