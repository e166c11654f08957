import type { z } from 'zod';
import { InputError, messageOf } from './errors.js';

/** Checks data from outside against a schema. `where` names its origin, such as "gold.jsonl, line 3". */
export function validate<Schema extends z.ZodType>(schema: Schema, data: unknown, where: string): z.output<Schema> {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new InputError(`${where}: ${path.length ? `${path.map(String).join('.')}: ` : ''}${message}`);
}

export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new InputError(`${where} is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}
