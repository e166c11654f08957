/** A node's features and their strengths. */
export class Features {
  readonly names: string[] = [];
  readonly values: number[] = [];

  add(name: string, value = 1): void {
    this.names.push(name);
    this.values.push(value);
  }

  /** The members share one strength, so that a long text does not outweigh a short one. */
  addSet(family: string, members: readonly string[], strength = 1): void {
    if (members.length === 0) return;
    const distinct = new Set(members);
    const value = strength / Math.sqrt(distinct.size);
    for (const member of distinct) this.add(`${family} ${member}`, value);
  }
}

/** Counts on a scale that doubles. */
export function sizeOf(count: number): number {
  return Math.ceil(Math.log2(count + 1));
}
