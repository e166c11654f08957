import { getOrInsert } from '../common/collections.js';

/** Weights by term. */
export type Vector = Map<string, number>;

export function addTo(sum: Vector, vector: Iterable<readonly [string, number]>, factor = 1): Vector {
  for (const [term, weight] of vector) sum.set(term, (sum.get(term) ?? 0) + factor * weight);
  return sum;
}

/** Scales a vector to length 1, in place, so that a dot product is a cosine. */
export function unit(vector: Vector): Vector {
  let squares = 0;
  for (const weight of vector.values()) squares += weight * weight;
  const length = Math.sqrt(squares) || 1;
  vector.forEach((weight, term) => vector.set(term, weight / length));
  return vector;
}

export function dot(a: Vector, b: Vector): number {
  if (a.size > b.size) return dot(b, a);
  let sum = 0;
  a.forEach((weight, term) => (sum += weight * (b.get(term) ?? 0)));
  return sum;
}

/** Every dot product, row by row. Only pairs that share a term cost time. */
export function dotProducts(rows: Vector[], columns: Vector[]): Float32Array {
  const postings = new Map<string, [column: number, weight: number][]>();
  for (const [column, vector] of columns.entries()) {
    for (const [term, weight] of vector) getOrInsert(postings, term, () => []).push([column, weight]);
  }
  const products = new Float32Array(rows.length * columns.length);
  for (const [row, vector] of rows.entries()) {
    for (const [term, weight] of vector) {
      for (const [column, other] of postings.get(term) ?? [])
        products[row * columns.length + column]! += weight * other;
    }
  }
  return products;
}
