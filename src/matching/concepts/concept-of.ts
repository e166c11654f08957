import { Cluster } from './cluster.js';
import { describe } from './describe.js';
import { entriesOf } from './entries.js';
import type { Concept, ConceptForm } from './types.js';

/**
 * A concept with the members that a user chose: what a merge, a split or a move leaves.
 * `forms` are the whole forms that hold the `members`, which are ids of fields.
 */
export function conceptOf(
  { id, name, curated }: Pick<Concept, 'id' | 'name' | 'curated'>,
  members: ReadonlySet<string>,
  forms: Iterable<ConceptForm>,
): Concept {
  const entries = entriesOf(forms).flatMap((form) => form.filter(({ ids }) => ids.some((field) => members.has(field))));
  const cluster = new Cluster({ id, name, curated });
  cluster.relearn(entries);
  return describe(id, cluster, entries);
}
