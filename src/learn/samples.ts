/** A feature is numeric, or nominal if it lists its `values`; a row then holds an index into them. */
export interface Attribute {
  name: string;
  values?: readonly string[];
}

/** A row of a two-class problem. */
export interface Sample {
  row: number[];
  positive: boolean;
}

export function countPositive(samples: Sample[]): number {
  return samples.reduce((count, { positive }) => count + Number(positive), 0);
}
