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
    throw new InputError(`${where} is not valid JSON: ${describeFault(text, messageOf(cause))}`, { cause });
  }
}

/** On one line, and with V8's offset as a line and a column where the text has several lines. */
function describeFault(text: string, message: string): string {
  return message.replace(/\s+/g, ' ').replace(/ in JSON at position (\d+).*/, (own, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return lines.length > 1 ? ` at line ${lines.length}, column ${lines.at(-1)!.length + 1}` : own;
  });
}
