import { countBy, groupBy, maxBy } from '../../common/collections.js';
import type { OnProgress } from '../../common/progress.js';
import { bondsOf } from './bonds.js';
import { Cluster } from './cluster.js';
import { describe } from './describe.js';
import { entriesOf, type Entry } from './entries.js';
import { findClusters } from './find-clusters.js';
import type { Places } from './place-form.js';
import type { Concept, ConceptForm, ConceptVerdict, MediatedSchema, Members } from './types.js';

export interface BuildOptions {
  /** The schema as it stands. Its concepts keep their ids. */
  previous?: { concepts: readonly Concept[]; members: Members };
  /** Oldest first. They outrank everything else; those on unknown fields or concepts are passed over. */
  verdicts?: readonly ConceptVerdict[];
  /** Makes the id of a new concept. Default: a random UUID. */
  newId?: () => string;
  onProgress?: OnProgress;
}

export interface BuiltSchema extends MediatedSchema {
  members: Members;
  /** For each previous concept that is no more: the concept that took most of its members, if any are left. */
  successors: Map<string, string>;
}

/** Clusters the fields of all of a domain's forms into concepts. */
export function buildSchema(forms: Iterable<ConceptForm>, options: BuildOptions = {}): BuiltSchema {
  const { previous, verdicts = [], newId = () => crypto.randomUUID(), onProgress } = options;
  const distinct = entriesOf(forms);
  const entries = new Map<string, Entry>();
  for (const entry of distinct.flat()) for (const id of entry.ids) entries.set(id, entry);
  const clusters = new Map(previous?.concepts.map((concept) => [concept.id, Cluster.resume(concept)]));
  const start: Places = new Map();
  for (const [field, concept] of previous?.members ?? []) {
    if (entries.has(field) && clusters.has(concept)) start.set(entries.get(field)!, clusters.get(concept)!);
  }
  const places = findClusters(distinct, start, bondsOf(verdicts, entries, clusters), onProgress);
  const groups = groupBy(places.keys(), (entry) => places.get(entry)!);
  for (const cluster of clusters.values()) if (cluster.origin!.curated && !groups.has(cluster)) groups.set(cluster, []);

  const heirs = heirsOf(start, places, groups);
  const ids = new Map([...groups.keys()].map((cluster) => [cluster, cluster.origin?.id]));
  for (const [id, heir] of heirs) if (!ids.get(heir)) ids.set(heir, id);
  const members: Members = new Map();
  const concepts = [...groups].map(([cluster, own]) => {
    const id = ids.get(cluster) ?? newId();
    for (const entry of own) for (const field of entry.ids) members.set(field, id);
    cluster.relearn(own);
    return describe(id, cluster, own);
  });
  const successors = new Map(
    [...heirs].flatMap(([id, heir]) => (ids.get(heir) === id ? [] : [[id, ids.get(heir)!] as const])),
  );
  return { concepts: concepts.sort((a, b) => b.forms - a.forms), forms: distinct.length, members, successors };
}

/** Where most members of each dissolved concept went, by its id. */
function heirsOf(start: Places, places: Places, living: Map<Cluster, Entry[]>): Map<string, Cluster> {
  const heirs = new Map<string, Cluster>();
  for (const [cluster, entries] of groupBy(start.keys(), (entry) => start.get(entry)!)) {
    if (living.has(cluster)) continue;
    const [heir] = maxBy(
      countBy(entries, (entry) => places.get(entry)),
      ([, count]) => count,
    )!;
    if (heir) heirs.set(cluster.origin!.id, heir);
  }
  return heirs;
}
