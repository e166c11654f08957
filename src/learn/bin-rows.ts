/** Bins of a column. With so few, a node's histograms stay in the processor's nearest caches. */
export const BINS = 32;
const SAMPLED_ROWS = 20_000;

/** Rows whose values are replaced by the number of their column's thresholds that they exceed. */
export interface BinnedRows {
  bins: Uint8Array;
  width: number;
  thresholds: number[][];
}

/** Each block holds whole rows of `width` values. */
export function binRows(blocks: Float32Array[], width: number): BinnedRows {
  const size = blocks.reduce((sum, block) => sum + block.length, 0);
  const stride = Math.ceil(size / width / SAMPLED_ROWS);
  const sample = blocks.filter((_, index) => index % stride === 0);
  const thresholds = Array.from({ length: width }, (_, column) => thresholdsOf(sortedColumn(sample, width, column)));

  const edges = new Float32Array(width * BINS).fill(Infinity);
  thresholds.forEach((list, column) => edges.set(list, column * BINS));
  const bins = new Uint8Array(size);
  let at = 0;
  for (const block of blocks) {
    for (let row = 0; row < block.length; row += width) {
      for (let column = 0; column < width; column++) {
        const value = block[row + column]!;
        let bin = 0;
        for (let step = BINS / 2; step > 0; step >>= 1) bin += step * +(value > edges[column * BINS + bin + step - 1]!);
        bins[at++] = bin;
      }
    }
  }
  return { bins, width, thresholds };
}

function sortedColumn(blocks: Float32Array[], width: number, column: number): Float32Array {
  const values: number[] = [];
  for (const block of blocks) for (let at = column; at < block.length; at += width) values.push(block[at]!);
  return Float32Array.from(values).sort();
}

/** Cuts between distinct values. A value weighs the root of its count, so that a common one leaves bins to the rest. */
function thresholdsOf(sorted: Float32Array): number[] {
  const distinct: { value: number; weight: number }[] = [];
  for (let start = 0, end = 1; end <= sorted.length; end++) {
    if (sorted[end] === sorted[start]) continue;
    distinct.push({ value: sorted[start]!, weight: Math.sqrt(end - start) });
    start = end;
  }
  const thresholds: number[] = [];
  let remaining = distinct.reduce((sum, { weight }) => sum + weight, 0);
  let filled = 0;
  for (let index = 1; index < distinct.length && thresholds.length < BINS - 1; index++) {
    const [below, above] = [distinct[index - 1]!, distinct[index]!];
    const binsLeft = BINS - thresholds.length;
    filled += below.weight;
    if (distinct.length - index >= binsLeft && filled + above.weight / 2 < remaining / binsLeft) continue;
    thresholds.push(Number(((below.value + above.value) / 2).toPrecision(5)));
    remaining -= filled;
    filled = 0;
  }
  return thresholds;
}
