import { getOrInsert } from '../../common/collections.js';
import type { Vector } from '../vectors.js';
import { ALIKE, type Cluster, type Point } from './cluster.js';

/** Vectors of length 1 that are alike owe most of it to terms at least this heavy. */
const HEAVY = 0.2;

/** A term lists no more clusters than this, so a search costs the same however many there are. */
const LISTED = 32;

/** A cluster, with the sum that the search in hand has reached for it. */
interface Candidate {
  cluster: Cluster;
  sum: number;
}

/** Finds the clusters that are like a point. Where a term is crowded, the clusters added first are found. */
export class ClusterIndex {
  readonly #candidates = new Map<Cluster, Candidate>();
  readonly #byTerm = new Map<string, { candidate: Candidate; weight: number }[]>();

  /** A cluster whose centre has moved is added again. */
  add(cluster: Cluster): void {
    const candidate = getOrInsert(this.#candidates, cluster, () => ({ cluster, sum: 0 }));
    for (const { vector } of cluster.senses) {
      forHeavyTerms(vector, (term, weight) => {
        const listed = getOrInsert(this.#byTerm, term, () => []);
        const known = listed.find((posting) => posting.candidate === candidate);
        if (known) known.weight = Math.max(known.weight, weight);
        else if (listed.length < LISTED) listed.push({ candidate, weight });
      });
    }
  }

  near(point: Point): { cluster: Cluster; similarity: number }[] {
    const met: Candidate[] = [];
    forHeavyTerms(point.vector, (term, own) => {
      for (const { candidate, weight } of this.#byTerm.get(term) ?? []) {
        if (candidate.sum === 0) met.push(candidate);
        candidate.sum += own * weight;
      }
    });
    const found = [];
    for (const candidate of met) {
      const similarity = candidate.sum > 0.75 * ALIKE ? candidate.cluster.similarityTo(point) : 0;
      if (similarity >= ALIKE) found.push({ cluster: candidate.cluster, similarity });
      candidate.sum = 0;
    }
    return found;
  }
}

function forHeavyTerms(vector: Vector, visit: (term: string, weight: number) => void): void {
  vector.forEach((weight, term) => {
    if (weight >= HEAVY) visit(term, weight);
  });
}
