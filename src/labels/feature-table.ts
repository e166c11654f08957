/** Stands for a feature that doesn't apply. It lies below every real value, so one split sets it apart. */
export const ABSENT = -1e6;

/** Named measures of a subject, written side by side into a row. */
export class FeatureTable<Subject> {
  readonly names: string[];
  private readonly measures: ((subject: Subject) => number | boolean)[];

  constructor(features: Record<string, (subject: Subject) => number | boolean>) {
    this.names = Object.keys(features);
    this.measures = Object.values(features);
  }

  valuesOf(subject: Subject): number[] {
    return this.measures.map((measure) => +measure(subject));
  }

  /** Returns the place after the last value written. */
  write(subject: Subject | undefined, rows: Float32Array, at: number): number {
    const { measures } = this;
    if (subject === undefined) rows.fill(ABSENT, at, at + measures.length);
    else for (let index = 0; index < measures.length; index++) rows[at + index] = +measures[index]!(subject);
    return at + measures.length;
  }
}
