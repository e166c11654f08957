import { Cluster } from './cluster.js';
import type { ClusterIndex } from './cluster-index.js';
import type { Entry } from './entries.js';

export type Places = Map<Entry, Cluster>;

type IsBarred = (entry: Entry, cluster: Cluster) => boolean;

/** Between clusters about equally alike, the larger wins: by this much for each doubling. */
const POPULARITY = 0.035;

/** Of two like fields of a form, the first gets the better place. */
const PRECEDENCE = 1e-4;

/**
 * Gives each entry of a form that has no place the likest cluster that no other entry of the form is in,
 * or else a new one.
 */
export function placeForm(form: Entry[], places: Places, index: ClusterIndex, isBarred?: IsBarred): void {
  const taken = new Set(form.map((entry) => places.get(entry)));
  const open = form.filter((entry) => !places.has(entry) && entry.vector.size > 0);
  const offers = open.flatMap((entry, rank) =>
    index.near(entry).map(({ cluster, similarity }) => {
      return { entry, cluster, score: similarity + POPULARITY * Math.log2(cluster.size) - PRECEDENCE * rank };
    }),
  );
  for (const { entry, cluster } of offers.sort((a, b) => b.score - a.score)) {
    if (places.has(entry) || taken.has(cluster) || isBarred?.(entry, cluster)) continue;
    places.set(entry, cluster);
    taken.add(cluster);
  }
  for (const entry of open) {
    const cluster = places.get(entry) ?? new Cluster();
    places.set(entry, cluster);
    if (cluster.learn(entry)) index.add(cluster);
  }
}
