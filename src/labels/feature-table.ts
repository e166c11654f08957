/** Stands for a feature that doesn't apply. It lies below every real value, so one split sets it apart. */
export const ABSENT = -1e6;

/** Named measures of a subject, written side by side into a row. */
export class FeatureTable<Subject> {
  readonly names: string[];
  /** The values where there is no subject. */
  readonly absent: number[];
  private readonly measures: ((subject: Subject) => number | boolean)[];

  constructor(features: Record<string, (subject: Subject) => number | boolean>) {
    this.names = Object.keys(features);
    this.absent = this.names.map(() => ABSENT);
    this.measures = Object.values(features);
  }

  valuesOf(subject: Subject): number[] {
    return this.measures.map((measure) => +measure(subject));
  }

  /** Returns the place after the last value written. */
  write(subject: Subject | undefined, rows: Float32Array, at: number): number {
    if (subject === undefined) return writeValues(this.absent, rows, at);
    const { measures } = this;
    for (let index = 0; index < measures.length; index++) rows[at + index] = +measures[index]!(subject);
    return at + measures.length;
  }
}

/** Returns the place after them. For so few values, a loop is faster than a typed array's own `set`. */
export function writeValues(values: readonly number[], rows: Float32Array, at: number): number {
  for (let index = 0; index < values.length; index++) rows[at + index] = values[index]!;
  return at + values.length;
}
