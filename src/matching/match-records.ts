import { z } from 'zod';
import { groupBy } from '../common/collections.js';
import { buildSchema } from './concepts/build-schema.js';
import { fieldListSchema } from './field-list.js';

const side = z.object({ fields: fieldListSchema });

/** A line of a file to match: two forms, or one form to cluster with the others of its domain. */
export const recordSchema = z
  .object({
    id: z.union([z.string(), z.number()]).optional(),
    left: side.optional(),
    right: side.optional(),
    domain: z.string().default(''),
    site: z.string().optional(),
    fields: fieldListSchema.optional(),
  })
  .refine(({ left, right, fields }) => (left && right) || fields, 'needs "left" and "right", or "fields"');

export type MatchRecord = z.output<typeof recordSchema>;

/** For each record, the name of each field's concept. Within a domain, no two concepts have one name. */
export function conceptNamesOf(records: MatchRecord[]): Map<MatchRecord, (string | null)[]> {
  const names = new Map<MatchRecord, (string | null)[]>();
  for (const own of groupBy(records, ({ domain }) => domain).values()) {
    const forms = own.map(({ site, fields = [] }, line) => ({
      site: site ?? `line ${line}`,
      fields: fields.map((field, index) => ({ ...field, id: `${line} ${index}` })),
    }));
    const { concepts, members } = buildSchema(forms);
    const byId = new Map<string | undefined, string>();
    for (const namesakes of groupBy(concepts, ({ name }) => name).values()) {
      namesakes.forEach(({ id, name }, rank) => byId.set(id, rank ? `${name} #${rank + 1}` : name));
    }
    own.forEach((record, line) =>
      names.set(
        record,
        forms[line]!.fields.map(({ id }) => byId.get(members.get(id)) ?? null),
      ),
    );
  }
  return names;
}
