import type { CrfNode } from '../crf/types.js';

/** A unit's features, and those of the cliques that end in it. */
export type Description = Pick<CrfNode, 'features' | 'values' | 'edge' | 'triangle'>;

/** A node has dozens of features and a clique has one, which would be drowned at equal strength. */
const NODE_STRENGTH = 0.5;

/** Node features and their strengths. Under the penalty, a stronger feature is quicker to be believed. */
export class FeatureList {
  readonly features: string[] = [];
  readonly values: number[] = [];

  add(feature: string, strength = 1): void {
    this.features.push(feature);
    this.values.push(strength * NODE_STRENGTH);
  }

  /** Adds a bag of features that together count as one. */
  addBag(prefix: string, items: readonly string[], strength = 1): void {
    for (const item of items) this.add(prefix + item, strength / Math.sqrt(items.length));
  }
}

/** 0, 1, 2, 3, and then two steps for each doubling. */
export function bucket(count: number): number {
  return count < 4 ? count : Math.floor(2 * Math.log2(count));
}
