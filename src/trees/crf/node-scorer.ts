import type { EncodedTree } from './encode.js';
import type { CrfWeights } from './weights.js';

/** A node whose marginals are this near its answer adds nothing that matters to the gradient. */
const SETTLED = 1e-7;

/**
 * Turns the weights of node features into scores, and errors back into a gradient. Most of training's time is spent
 * here, so a feature's weights are laid out in blocks for four neighbouring labels, with 0 where it has none.
 */
export class NodeScorer {
  /** Feature f has the blocks from `blockStart[f]` up to `blockStart[f + 1]`. */
  private readonly blockStart: Int32Array;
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
    this.blockStart = new Int32Array(sizes.length + 1);
    this.firstLabels = new Int32Array(keys.length);
    this.places = new Int32Array(keys.length);
    const lastBlocks = new Int32Array(width).fill(-1);
    let count = 0;
    for (let feature = 0, k = 0; feature < sizes.length; feature++) {
      for (const end = k + sizes[feature]!; k < end; k++) {
        const first = keys[k]! & ~3;
        if (lastBlocks[first]! < this.blockStart[feature]!) this.firstLabels[(lastBlocks[first] = count++)] = first;
        this.places[k] = 4 * lastBlocks[first]! + keys[k]! - first;
      }
      this.blockStart[feature + 1] = count;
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
  score({ size, kinds, featureStart, features, values }: EncodedTree, scores: Float64Array): void {
    const { blockStart, firstLabels, blocks, kindScores, width, row } = this;
    for (let node = 0; node < size; node++) {
      for (let label = 0, from = (kinds[node]! + 1) * width; label < width; label++) row[label] = kindScores[from++]!;
      // The first block, which most features have, is summed in registers.
      let [a, b, c, d] = [0, 0, 0, 0];
      for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
        const feature = features[i]!;
        const value = values[i]!;
        for (let block = blockStart[feature]!, end = blockStart[feature + 1]!; block < end; block++) {
          const label = firstLabels[block]!;
          const at = block << 2;
          if (label === 0) {
            a += value * blocks[at]!;
            b += value * blocks[at + 1]!;
            c += value * blocks[at + 2]!;
            d += value * blocks[at + 3]!;
          } else {
            row[label]! += value * blocks[at]!;
            row[label + 1]! += value * blocks[at + 1]!;
            row[label + 2]! += value * blocks[at + 2]!;
            row[label + 3]! += value * blocks[at + 3]!;
          }
        }
      }
      row[0]! += a;
      row[1]! += b;
      row[2]! += c;
      row[3]! += d;
      for (let label = 0, to = node * width; label < width; label++) scores[to++] = row[label]!;
    }
  }

  /** Counts each node's features, by how far each of its labels is more likely than the answers have it. */
  count({ size, featureStart, features, values }: EncodedTree, errors: Float64Array): void {
    const { blockStart, firstLabels, width, row } = this;
    const counts = (this.counts ??= new Float64Array(this.blocks.length));
    for (let node = 0; node < size; node++) {
      let error = 0;
      for (let label = 0, from = node * width; label < width; label++)
        error += Math.abs((row[label] = errors[from++]!));
      if (error < SETTLED) continue;
      for (let i = featureStart[node]!, last = featureStart[node + 1]!; i < last; i++) {
        const feature = features[i]!;
        const value = values[i]!;
        for (let block = blockStart[feature]!, end = blockStart[feature + 1]!; block < end; block++) {
          const label = firstLabels[block]!;
          const at = block << 2;
          counts[at]! += value * row[label]!;
          counts[at + 1]! += value * row[label + 1]!;
          counts[at + 2]! += value * row[label + 2]!;
          counts[at + 3]! += value * row[label + 3]!;
        }
      }
    }
  }

  /** Adds what was counted to the gradient, and starts anew. */
  moveCounts(gradient: Float64Array): void {
    const { places, counts } = this;
    if (!counts) return;
    for (let k = 0; k < places.length; k++) gradient[k]! += counts[places[k]!]!;
    counts.fill(0);
  }
}
