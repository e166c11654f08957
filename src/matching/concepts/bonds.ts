import { getOrInsert } from '../../common/collections.js';
import type { Cluster } from './cluster.js';
import type { Entry } from './entries.js';
import type { ConceptVerdict } from './types.js';

/** Entries that verdicts hold together, or a single one that they keep from others. */
export interface Bond {
  entries: Entry[];
  /** The concept that a verdict puts them in. */
  cluster?: Cluster;
  /** The bonds that they must stay apart from. */
  rivals: Set<Bond>;
}

/** Works out what the verdicts demand. Where they contradict each other, the later one holds. */
export function bondsOf(
  verdicts: readonly ConceptVerdict[],
  entries: Map<string, Entry>,
  clusters: Map<string, Cluster>,
): Map<Entry, Bond> {
  const ofEntries = new Map<Entry, Bond>();
  const ofClusters = new Map<Cluster, Bond>();
  const ofField = (id: string): Bond | undefined => {
    const entry = entries.get(id);
    return entry && getOrInsert(ofEntries, entry, () => ({ entries: [entry], rivals: new Set() }));
  };
  const ofConcept = (id: string): Bond | undefined => {
    const cluster = clusters.get(id);
    return cluster && getOrInsert(ofClusters, cluster, () => ({ entries: [], cluster, rivals: new Set() }));
  };
  const unite = (kept: Bond, lost: Bond): void => {
    for (const entry of lost.entries) {
      kept.entries.push(entry);
      ofEntries.set(entry, kept);
    }
    if (lost.cluster) ofClusters.set((kept.cluster = lost.cluster), kept);
    for (const rival of lost.rivals) {
      rival.rivals.delete(lost);
      separate(kept, rival);
    }
  };
  for (const judged of verdicts.toReversed()) {
    const [a, b] =
      'field' in judged
        ? [ofField(judged.field), ofConcept(judged.concept)]
        : [ofField(judged.left), ofField(judged.right)];
    if (!a || !b || a === b) continue;
    if (judged.verdict === 'REJECTED') separate(a, b);
    else if (a.rivals.has(b) || (a.cluster && b.cluster)) continue;
    else if (a.entries.length < b.entries.length) unite(b, a);
    else unite(a, b);
  }
  return ofEntries;
}

function separate(a: Bond, b: Bond): void {
  a.rivals.add(b);
  b.rivals.add(a);
}
