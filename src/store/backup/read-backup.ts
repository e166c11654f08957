import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FormlexError, InputError, messageOf } from '../../common/errors.js';
import { fileError } from '../../common/files.js';
import { checkLimit } from '../../common/limits.js';
import { parseJson, validate } from '../../common/validate.js';
import {
  BACKUP_FORMAT,
  entrySchema,
  headerSchema,
  rowSchema,
  signatureSchema,
  type BackupHeader,
  type BackupRow,
  type BackupTotals,
  type QueuedMessage,
} from './format.js';

export interface RowBatch {
  type: 'rows';
  table: string;
  columns: string[];
  rows: BackupRow[];
}

export type BackupPart =
  ({ type: 'header' } & BackupHeader) | RowBatch | QueuedMessage | ({ type: 'end' } & BackupTotals);

const NEWLINE = 0x0a;
const BATCH_BYTES = 2 * 2 ** 20;

async function* unpacked(path: string, onBytes: (bytes: number) => void): AsyncGenerator<Buffer> {
  const file = createReadStream(path);
  try {
    for await (const chunk of pipeline(file, createGunzip({ chunkSize: 2 ** 18 }), () => {})) {
      onBytes(file.bytesRead);
      yield chunk as Buffer;
    }
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).syscall) throw fileError('read', path, cause);
    throw new InputError(`${path} is damaged, or is not a formlex backup: ${messageOf(cause)}.`, { cause });
  }
}

async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]).toString();
      [pieces, size] = [[], 0];
    }
    pieces.push(chunk.subarray(start));
    checkLimit('backupRowBytes', (size += chunk.length - start));
  }
  if (size > 0) yield Buffer.concat(pieces).toString();
}

function parseHeader(content: unknown, path: string): BackupHeader {
  const signature = signatureSchema.safeParse(content);
  if (!signature.success) throw new InputError(`${path} is not a formlex backup.`);
  if (signature.data.format > BACKUP_FORMAT) {
    const found = `The backup ${path} has format ${signature.data.format}, and this release reads up to ${BACKUP_FORMAT}`;
    throw new FormlexError('NEWER_FORMAT', `${found}. Upgrade formlex.`);
  }
  return validate(headerSchema, content, path);
}

/** A backup's checked parts, in little memory. The end comes only once the whole file has proved sound. */
export async function* readBackup(
  path: string,
  onBytes: (bytes: number) => void = () => {},
): AsyncGenerator<BackupPart> {
  const seen: BackupTotals = { rows: 0, messages: 0 };
  let stated: BackupTotals | undefined;
  let batch: RowBatch | undefined;
  let batchBytes = 0;
  let number = 0;
  for await (const line of linesOf(unpacked(path, onBytes))) {
    const where = `${path}, line ${++number}`;
    const content = parseJson(line, where);
    if (stated) throw new InputError(`${where} comes after the end of the backup.`);
    if (number === 1) {
      yield { type: 'header', ...parseHeader(content, path) };
    } else if (batch && Array.isArray(content)) {
      if (content.length !== batch.columns.length) throw new InputError(`${where} has the wrong number of values.`);
      batch.rows.push(validate(rowSchema, content, where));
      seen.rows++;
      if ((batchBytes += line.length) < BATCH_BYTES) continue;
      yield batch;
      [batch, batchBytes] = [{ ...batch, rows: [] }, 0];
    } else {
      if (batch?.rows.length) yield batch;
      [batch, batchBytes] = [undefined, 0];
      const entry = validate(entrySchema, content, where);
      if (entry.type === 'table') batch = { type: 'rows', table: entry.name, columns: entry.columns, rows: [] };
      else if (entry.type === 'end') stated = entry;
      else {
        seen.messages++;
        yield entry;
      }
    }
  }
  if (stated?.rows !== seen.rows || stated.messages !== seen.messages) {
    throw new InputError(`${path} is not a whole backup: part of it is missing. Make it or copy it again.`);
  }
  yield { type: 'end', ...seen };
}

/** Reads a backup to its end, and throws if it isn't whole. */
export async function checkBackup(path: string): Promise<BackupTotals> {
  let last: BackupPart | undefined;
  for await (last of readBackup(path));
  return last as BackupTotals;
}
