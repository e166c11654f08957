import type { CrfNode } from '../crf/types.js';
import { hash } from './hash.js';

/** A unit's features, and those of the cliques that end in it. */
export type Description = Pick<CrfNode, 'features' | 'values' | 'edge' | 'triangle'>;

/** A node has dozens of features and a clique has one, which would be drowned at equal strength. */
const NODE_STRENGTH = 0.5;

/** Node features and their strengths. Under the penalty, a stronger feature is quicker to be believed. */
export class FeatureList {
  readonly features: number[] = [];
  readonly values: number[] = [];

  add(name: string, value: string | number = 0, strength = 1): void {
    this.features.push(hash(hash(0, name), value));
    this.values.push(strength * NODE_STRENGTH);
  }

  /** Adds a bag of features that together count as one. */
  addBag(name: string, items: readonly (string | number)[], strength = 1): void {
    if (!items.length) return;
    const family = hash(0, name);
    const value = (strength * NODE_STRENGTH) / Math.sqrt(items.length);
    for (const item of items) {
      this.features.push(hash(family, item));
      this.values.push(value);
    }
  }
}

/** 0, 1, 2, 3, and then two steps for each doubling. */
export function bucket(count: number): number {
  return count < 4 ? count : Math.floor(2 * Math.log2(count));
}

/** For lists so short that a set would cost more. */
export function addOnce<T>(list: T[], item: T): void {
  if (!list.includes(item)) list.push(item);
}
