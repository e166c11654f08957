import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { FormlexError } from '../common/errors.js';
import { gunzipWithin } from '../common/files.js';
import { parseJson, validate } from '../common/validate.js';
import { lastingPart } from './generated-names.js';
import { snapshotSchema } from './schema.js';
import { SNAPSHOT_FORMAT, type Snapshot } from './types.js';

export { SNAPSHOT_FORMAT };

/** Gzipped JSON. */
export function encodeSnapshot(snapshot: Snapshot): Uint8Array<ArrayBuffer> {
  return gzipSync(JSON.stringify(snapshot), { level: 4 });
}

/** Reads what `encodeSnapshot` wrote; gzip's checksum stands for the rest. Data from others goes to `parseSnapshot`. */
export function decodeSnapshot(bytes: Uint8Array): Snapshot {
  const data = parseJson(gunzipWithin('snapshotBytes', bytes, 'The snapshot').toString(), 'The snapshot');
  return formatOf(data) === SNAPSHOT_FORMAT && Array.isArray((data as Snapshot).states)
    ? (data as Snapshot)
    : parseSnapshot(data);
}

/** Checks a snapshot from outside, down to each index in it, and drops what is no part of the format. */
export function parseSnapshot(untrusted: unknown): Snapshot {
  const format = formatOf(untrusted);
  if (typeof format === 'number' && format > SNAPSHOT_FORMAT) {
    const message = `The snapshot has format ${format}, and this formlex reads up to ${SNAPSHOT_FORMAT}. Upgrade formlex.`;
    throw new FormlexError('NEWER_FORMAT', message);
  }
  return validate(snapshotSchema, untrusted, 'The snapshot');
}

function formatOf(data: unknown): unknown {
  return (data as Partial<Snapshot> | null | undefined)?.format;
}

/** The same for two renderings of an unchanged page, though its generated ids and class names differ. */
export function snapshotDigest({ url, title, lang, unexplored, forms, states }: Snapshot): string {
  const lasting = states.map(({ steps, texts, fields }) => ({
    steps,
    texts: texts.map(({ text, box }) => [text, box.x, box.y]),
    fields: fields.map(({ node: _node, ...field }) => withLastingId(field)),
  }));
  const content = [url, title, lang, unexplored, forms.map(withLastingId), lasting];
  return createHash('sha256').update(JSON.stringify(content)).digest('hex');
}

function withLastingId(element: { id: string | null }): object {
  return { ...element, id: element.id && lastingPart(element.id) };
}
