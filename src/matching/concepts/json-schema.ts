import { rounded } from '../../common/rounded.js';
import { wordsOf } from '../../labels/words.js';
import type { Concept, MediatedSchema } from './types.js';

export interface JsonSchemaOptions {
  title?: string;
  /** Leaves out the concepts that a smaller share of the forms has, unless they are curated. */
  minCoverage?: number;
}

type Described = Omit<Concept, 'memory'>;
type Json = Record<string, unknown>;

/** The mediated schema as JSON Schema 2020-12: an object with a property for each concept. */
export function jsonSchemaOf(
  { concepts, forms }: Pick<MediatedSchema, 'forms'> & { concepts: readonly Described[] },
  { title, minCoverage = 0 }: JsonSchemaOptions = {},
): Json {
  const properties = new Map<string, Json>();
  const uses = new Map<string, number>();
  for (const concept of concepts) {
    const coverage = forms ? concept.forms / forms : 0;
    if (coverage < minCoverage && !concept.curated) continue;
    const key = wordsOf(concept.name).slice(0, 8).join('-') || 'field';
    uses.set(key, (uses.get(key) ?? 0) + 1);
    properties.set(properties.has(key) ? `${key}_${uses.get(key)}` : key, {
      title: concept.name,
      ...valueSchemaOf(concept),
      'x-concept-id': concept.id,
      'x-synonyms': concept.synonyms,
      'x-coverage': rounded(coverage),
      ...(concept.type && { 'x-field-type': concept.type }),
    });
  }
  const $schema = 'https://json-schema.org/draft/2020-12/schema';
  return { $schema, ...(title && { title }), type: 'object', properties: Object.fromEntries(properties) };
}

const FORMATS = new Map(Object.entries({ email: 'email', url: 'uri', date: 'date' }));

/** Values are `examples` and no `enum`, since the next form may offer others. */
function valueSchemaOf({ kind, type, values }: Described): Json {
  if (kind === 'checkbox') {
    return values.length > 1 ? { type: 'array', items: { type: 'string', examples: values } } : { type: 'boolean' };
  }
  if (kind === 'number' || kind === 'range') return { type: 'number' };
  const format = FORMATS.get(kind) ?? FORMATS.get(type ?? '');
  return { type: 'string', ...(format && { format }), ...(values.length > 0 && { examples: values }) };
}
