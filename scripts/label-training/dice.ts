import { seededRandom, shuffled, type Random } from '../../src/common/random.js';

/** Seeded choices, so that the same pages are made on every machine. */
export class Dice {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)]!;
  }

  weighted<T extends string>(weights: Record<T, number>): T {
    return this.pick((Object.keys(weights) as T[]).flatMap((key) => new Array<T>(weights[key]).fill(key)));
  }

  shuffle<T>(items: readonly T[]): T[] {
    return shuffled(items, this.random);
  }

  times<T>(least: number, most: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
