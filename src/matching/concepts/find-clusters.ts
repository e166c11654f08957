import { groupBy, maxBy } from '../../common/collections.js';
import type { OnProgress } from '../../common/progress.js';
import type { Bond } from './bonds.js';
import { Cluster } from './cluster.js';
import { ClusterIndex } from './cluster-index.js';
import type { Entry } from './entries.js';
import { placeForm, type Places } from './place-form.js';

const ROUNDS = 3;

/** Two like clusters are two things if more than this share of the smaller one's forms has both. */
const SEEN_TOGETHER = 0.3;

/**
 * Clusters the entries of the forms, starting from the places that they had. Each round lets every entry choose again,
 * but for those that a user has placed.
 */
export function findClusters(
  forms: Entry[][],
  start: Places,
  bonds: Map<Entry, Bond>,
  onProgress?: OnProgress,
): Places {
  let places = start;
  for (let round = 0; round < ROUNDS; round++) {
    const next = settledPlaces(start, places, bonds);
    const standing = new Map(places);
    next.forEach((cluster, entry) => standing.set(entry, cluster));
    const index = indexOf(standing, new Set(next.values()));
    const isBarred = (entry: Entry, cluster: Cluster): boolean => isBarredBy(bonds.get(entry), cluster, next);
    for (const form of forms) placeForm(form, next, index, isBarred);
    places = next;
    onProgress?.((round + 1) / ROUNDS);
  }
  return places;
}

function isBarredBy(bond: Bond | undefined, cluster: Cluster, places: Places): boolean {
  return [...(bond?.rivals ?? [])].some((rival) => (rival.cluster ?? places.get(rival.entries[0]!)) === cluster);
}

/** The places that verdicts demand, and those of the members of curated concepts. */
function settledPlaces(start: Places, current: Places, bonds: Map<Entry, Bond>): Places {
  const settled: Places = new Map();
  const taken = new Map<Entry[], Set<Cluster>>();
  const settle = (entry: Entry, cluster: Cluster): void => {
    settled.set(entry, cluster);
    taken.set(entry.form, (taken.get(entry.form) ?? new Set<Cluster>()).add(cluster));
  };
  const distinct = [...new Set(bonds.values())];
  for (const { entries, cluster } of distinct) if (cluster) entries.forEach((entry) => settle(entry, cluster));
  for (const bond of distinct.filter(({ entries, cluster }) => !cluster && entries.length > 1)) {
    const held = bond.entries.flatMap(
      (entry) => (start.get(entry)?.origin?.curated ? start : current).get(entry) ?? [],
    );
    const free = held.filter(
      (cluster) =>
        !isBarredBy(bond, cluster, settled) && !bond.entries.some(({ form }) => taken.get(form)?.has(cluster)),
    );
    const cluster = maxBy(free, ({ origin, size }) => (origin?.curated ? Infinity : size)) ?? new Cluster();
    bond.entries.forEach((entry) => settle(entry, cluster));
  }
  const claimed = new Map([...taken].map(([form, clusters]) => [form, new Set(clusters)]));
  for (const [entry, cluster] of start) {
    if (!cluster.origin?.curated || settled.has(entry) || claimed.get(entry.form)?.has(cluster)) continue;
    if (!isBarredBy(bonds.get(entry), cluster, settled)) settle(entry, cluster);
  }
  return settled;
}

/** Indexes the clusters, largest first, and leaves out those that only repeat a larger one: their members move to it. */
function indexOf(places: Places, settled: Set<Cluster>): ClusterIndex {
  const index = new ClusterIndex();
  const clusters = [...groupBy(places.keys(), (entry) => places.get(entry)!)].sort((a, b) => b[1].length - a[1].length);
  const formsOf = new Map<Cluster, Set<Entry[]>>();
  for (const [cluster, entries] of clusters) {
    cluster.relearn(entries);
    const isSeenWith = (other: Cluster): boolean =>
      entries.filter(({ form }) => formsOf.get(other)!.has(form)).length > SEEN_TOGETHER * entries.length;
    if (!settled.has(cluster) && !index.near(cluster.senses[0]!).every((larger) => isSeenWith(larger.cluster)))
      continue;
    formsOf.set(cluster, new Set(entries.map(({ form }) => form)));
    index.add(cluster);
  }
  return index;
}
