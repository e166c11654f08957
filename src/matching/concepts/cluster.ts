import { maxBy } from '../../common/collections.js';
import { contrasts, sidesOf } from '../contrasts.js';
import { kindAgreement } from '../evidence.js';
import { addTo, dot, unit, type Vector } from '../vectors.js';
import type { Entry } from './entries.js';
import type { Concept, Counts } from './types.js';

/** Things at least this alike are one concept. */
export const ALIKE = 0.62;

const CENTRE_TERMS = 16;
const MAX_SENSES = 16;

export type Point = Pick<Entry, 'vector' | 'sides' | 'kind'>;

/** One way in which a concept is asked. A concept that users merged has several, and each draws its own like. */
export interface Sense extends Point {
  size: number;
  sum: Vector;
}

export function similarity(a: Point, b: Point): number {
  return dot(a.vector, b.vector) + 0.2 * kindAgreement(a.kind, b.kind) - (contrasts(a.sides, b.sides) ? 0.25 : 0);
}

export function heaviest(weights: Iterable<[string, number]>, count: number): Counts {
  return [...weights].sort((a, b) => b[1] - a[1]).slice(0, count);
}

/** A concept while its members are being found. */
export class Cluster {
  senses: Sense[] = [];
  /** Counts the members that it had when it was stored, too. */
  size = 0;

  /** `origin` is the stored concept that it carries on. */
  constructor(readonly origin?: Pick<Concept, 'id' | 'name' | 'curated'>) {}

  static resume(origin: Concept): Cluster {
    const cluster = new Cluster(origin);
    for (const { size, terms } of origin.memory.senses) {
      cluster.senses.push(centred({ size, sum: new Map(terms), kind: origin.kind }));
      cluster.size += size;
    }
    return cluster;
  }

  similarityTo(point: Point): number {
    return this.senses.reduce((best, sense) => Math.max(best, similarity(sense, point)), -1);
  }

  /** Takes in an entry, and says whether that moved a centre. Centres follow each doubling, which keeps this cheap. */
  learn(entry: Entry): boolean {
    this.size++;
    const nearest = this.senses[1] ? maxBy(this.senses, (sense) => similarity(sense, entry)) : this.senses[0];
    if (!nearest || (this.senses.length < MAX_SENSES && similarity(nearest, entry) < ALIKE / 2)) {
      const { vector, sides, kind } = entry;
      this.senses.push({ size: 1, sum: new Map(vector), vector, sides, kind });
      return true;
    }
    addTo(nearest.sum, entry.vector);
    nearest.size++;
    const hasDoubled = (nearest.size & (nearest.size - 1)) === 0;
    if (hasDoubled) Object.assign(nearest, centred(nearest));
    return hasDoubled;
  }

  relearn(entries: Entry[]): void {
    [this.senses, this.size] = [[], 0];
    for (const entry of entries) this.learn(entry);
    this.senses = this.senses.map(centred).sort((a, b) => b.size - a.size);
  }
}

function centred({ size, sum, kind }: Omit<Sense, 'vector' | 'sides'>): Sense {
  const vector = unit(new Map(heaviest(sum, CENTRE_TERMS)));
  return { size, sum, kind, vector, sides: sidesOf(vector) };
}
