import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { z } from 'zod';
import { FormlexError, InputError } from '../common/errors.js';
import { gunzipWithin, readBytes, writeWhole } from '../common/files.js';
import { parseJson, validate } from '../common/validate.js';
import { labelModelSchema, type LabelModel } from '../labels/model.js';
import { typeModelSchema, type TypeModel } from '../matching/types/model.js';
import { treeModelSchema, type TreeModel } from '../trees/model.js';

export const MODEL_FORMAT = 1;

export const MODEL_KINDS = ['LABELS', 'FIELD_TYPES', 'TREE'] as const;
export type ModelKind = (typeof MODEL_KINDS)[number];

export interface ModelData {
  LABELS: LabelModel;
  FIELD_TYPES: TypeModel;
  TREE: TreeModel;
}

/** What was learned, with what a registry needs to know about it. */
export type Model<Kind extends ModelKind = ModelKind> = {
  [K in Kind]: {
    kind: K;
    domain: string;
    algorithm: string;
    parameters: Record<string, string | number | boolean>;
    seed: number;
    description: string;
    /** Whose data it learned from. */
    credit: string;
    data: ModelData[K];
  };
}[Kind];

const DATA_SCHEMAS = { LABELS: labelModelSchema, FIELD_TYPES: typeModelSchema, TREE: treeModelSchema };

const headerSchema = z.object({ formlex: z.literal('model'), format: z.int().positive() });

const envelopeSchema = z.object({
  kind: z.enum(MODEL_KINDS),
  domain: z.string(),
  algorithm: z.string(),
  parameters: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  seed: z.int(),
  description: z.string(),
  credit: z.string(),
  data: z.unknown(),
});

/** A model file is gzipped JSON: data, and never code. */
export function encodeModel(model: Model): Uint8Array<ArrayBuffer> {
  return new Uint8Array(gzipSync(JSON.stringify({ formlex: 'model', format: MODEL_FORMAT, ...model })));
}

export function decodeModel(bytes: Uint8Array, where: string): Model {
  const name = `The model ${where}`;
  const content = parseJson(gunzipWithin('modelBytes', bytes, name).toString(), name);
  const header = headerSchema.safeParse(content);
  if (!header.success) throw new InputError(`${where} is not a formlex model.`);
  if (header.data.format > MODEL_FORMAT) {
    const found = `${name} has format ${header.data.format}, and this release reads up to ${MODEL_FORMAT}`;
    throw new FormlexError('NEWER_FORMAT', `${found}. Upgrade formlex.`);
  }
  const envelope = validate(envelopeSchema, content, name);
  return { ...envelope, data: validate(DATA_SCHEMAS[envelope.kind], envelope.data, name) } as Model;
}

/** SHA-256 of what decides a model's answers. Its domain and description, and the order of keys, play no part. */
export function checksumOf({ kind, data }: Pick<Model, 'kind' | 'data'>): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256').update(JSON.stringify({ kind, data }, sortKeys)).digest('hex');
}

/** Reads a model file, which must be of `kind` if one is given. */
export async function readModel<Kind extends ModelKind = ModelKind>(path: string, kind?: Kind): Promise<Model<Kind>> {
  const model = decodeModel(await readBytes(path), path);
  if (kind && model.kind !== kind) throw new InputError(`${path} is a ${model.kind} model, not a ${kind} model.`);
  return model as Model<Kind>;
}

export function writeModel(path: string, model: Model): Promise<void> {
  return writeWhole(path, encodeModel(model));
}
