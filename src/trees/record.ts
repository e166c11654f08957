import { groupBy } from '../common/collections.js';
import type { TreeLabelling } from './label.js';
import { outlineOf, type Entry } from './outline.js';

export interface TreeRecord {
  [label: string]: string | TreeRecord | (string | TreeRecord)[];
}

/**
 * The labelled nodes as JSON, nested as they are in the document. A label holds a list if it is repeated, or was in
 * an example. A node with labels inside it keeps its own text under `#text`.
 */
export function recordOf(labelling: TreeLabelling): TreeRecord {
  const lists = new Set(labelling.habits.filter(({ isList }) => isList).map(({ label }) => label));
  function recordFrom(entries: Entry[]): TreeRecord {
    const fields = Array.from(
      groupBy(entries, ({ source }) => source.label),
      ([label, group]) => {
        const values = group.map(contentOf);
        return [label, values.length > 1 || lists.has(label) ? values : values[0]!];
      },
    );
    return Object.fromEntries(fields);
  }
  function contentOf({ entries, value }: Entry): string | TreeRecord {
    return entries.length ? { ...(value && { '#text': value }), ...recordFrom(entries) } : value!;
  }
  return recordFrom(outlineOf(labelling));
}
