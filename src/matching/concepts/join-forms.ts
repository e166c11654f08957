import { groupBy } from '../../common/collections.js';
import { Cluster } from './cluster.js';
import { ClusterIndex } from './cluster-index.js';
import { describe } from './describe.js';
import { entriesOf } from './entries.js';
import { placeForm, type Places } from './place-form.js';
import type { Concept, ConceptForm, Members } from './types.js';

export interface JoinedForms {
  /** The concepts that are new or have new members; no other has changed. */
  changed: Concept[];
  /** Of the new forms' fields. */
  members: Members;
  /** How many distinct forms were added. */
  forms: number;
}

/**
 * Adds forms to a schema without moving any member. Leave out a form whose `formSignature` the schema already has:
 * its fields belong, place by place, where those of the earlier copy do.
 */
export function joinForms(
  concepts: readonly Concept[],
  forms: Iterable<ConceptForm>,
  newId: () => string = () => crypto.randomUUID(),
): JoinedForms {
  const index = new ClusterIndex();
  for (const concept of concepts.toSorted((a, b) => b.forms - a.forms)) index.add(Cluster.resume(concept));
  const distinct = entriesOf(forms);
  const places: Places = new Map();
  for (const form of distinct) placeForm(form, places, index);
  const byId = new Map(concepts.map((concept) => [concept.id, concept]));
  const members: Members = new Map();
  const changed = [...groupBy(places.keys(), (entry) => places.get(entry)!)].map(([cluster, entries]) => {
    const id = cluster.origin?.id ?? newId();
    for (const entry of entries) for (const field of entry.ids) members.set(field, id);
    return describe(id, cluster, entries, byId.get(id));
  });
  return { changed, members, forms: distinct.length };
}
