import { getOrInsert } from '../../common/collections.js';
import { ALIKE, type Cluster, type Point } from './cluster.js';

/** Vectors of length 1 that are alike share a term at least this heavy. */
const HEAVY = 0.25;

/** A term lists no more clusters than this, so a search costs the same however many there are. */
const LISTED = 48;

/** Finds the clusters that are like a point. Where a term is crowded, the clusters added first are found. */
export class ClusterIndex {
  readonly #byTerm = new Map<string, Set<Cluster>>();

  add(cluster: Cluster): void {
    for (const { vector } of cluster.senses) {
      for (const term of heavyTerms(vector)) {
        const listed = getOrInsert(this.#byTerm, term, () => new Set());
        if (listed.size < LISTED) listed.add(cluster);
      }
    }
  }

  near(point: Point): { cluster: Cluster; similarity: number }[] {
    const candidates = new Set<Cluster>();
    for (const term of heavyTerms(point.vector)) this.#byTerm.get(term)?.forEach((cluster) => candidates.add(cluster));
    const found = [];
    for (const cluster of candidates) {
      const similarity = cluster.similarityTo(point);
      if (similarity >= ALIKE) found.push({ cluster, similarity });
    }
    return found;
  }
}

/** A long text has no heavy term, and goes by its heaviest. */
function heavyTerms(vector: Point['vector']): string[] {
  const least = Math.min(HEAVY, Math.max(...vector.values()));
  return [...vector.keys()].filter((term) => vector.get(term)! >= least);
}
