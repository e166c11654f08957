import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { gunzipSync } from 'node:zlib';
import type { z } from 'zod';
import { FormlexError, InputError, messageOf } from './errors.js';
import { LIMITS, LimitError, type LimitName } from './limits.js';
import { parseJson, validate } from './validate.js';

/** Turns a failed file operation into an error such as "Can't read a.html: no such file or directory." */
export function fileError(verb: 'read' | 'write', path: string, cause: unknown): FormlexError {
  const reason = getSystemErrorMap().get((cause as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(cause);
  return new FormlexError('FILE_ERROR', `Can't ${verb} ${path}: ${reason}.`, { cause });
}

export async function readBytes(path: string): Promise<Buffer> {
  try {
    return await readFile(path);
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

/** Writes beside the file and then renames, so that a failure leaves what was there before. */
export async function writeWhole(path: string, content: Parameters<typeof writeFile>[1]): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
  } catch (cause) {
    await rm(partial, { force: true }).catch(() => {});
    throw cause instanceof FormlexError ? cause : fileError('write', path, cause);
  }
}

export function gunzipWithin(limit: LimitName, bytes: Uint8Array, where: string): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: LIMITS[limit].max });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw new LimitError(limit);
    throw new InputError(`${where} is damaged, or is not in gzip format: ${messageOf(cause)}.`, { cause });
  }
}

/** Reads a UTF-8 file, unpacking it first if its name ends in `.gz`. */
export async function readText(path: string): Promise<string> {
  const stored = await readBytes(path);
  const bytes = /\.gz$/i.test(path) ? gunzipWithin('fileBytes', stored, path) : stored;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(`${path} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

/** One checked record for each line that isn't blank. */
export function parseJsonl<Schema extends z.ZodType>(text: string, schema: Schema, name: string): z.output<Schema>[] {
  if (/^\s*[[{][ \t]*[\r\n]/.test(text)) {
    throw new InputError(`${name} spreads one JSON value over several lines. Write one record a line.`);
  }
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const where = `${name}, line ${index + 1}`;
    return line.trim() ? [validate(schema, parseJson(line, where), where)] : [];
  });
}

export async function readJsonl<Schema extends z.ZodType>(path: string, schema: Schema): Promise<z.output<Schema>[]> {
  return parseJsonl(await readText(path), schema, path);
}
