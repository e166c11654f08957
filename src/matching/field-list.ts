import { z } from 'zod';
import type { Field } from './field.js';

const text = z.union([z.string(), z.number().transform(String)]);
const option = z.union([text, z.object({ value: text, text })]);

export type ListedField = Field & { id: string | number };

/** Fields as a file lists them. `type` is the kind of control, and a field without an `id` goes by its place. */
export const fieldListSchema = z
  .array(
    z.object({
      id: z.union([z.string(), z.number()]).nullish(),
      label: text.nullish(),
      group: text.nullish(),
      name: text.nullish(),
      type: z.string().nullish(),
      values: z.array(option).nullish(),
      options: z.array(option).nullish(),
    }),
  )
  .transform((rows, context) => {
    const ids = new Set<string | number>();
    return rows.map(({ id, type, values, options, ...captions }, index): ListedField => {
      id ??= index;
      if (ids.has(id))
        context.addIssue({ code: 'custom', path: [index, 'id'], message: `Two fields have the id ${id}` });
      ids.add(id);
      return { id, ...captions, kind: type?.toLowerCase() || undefined, options: values ?? options ?? [] };
    });
  });
