import { groupBy } from '../common/collections.js';
import { kindOf, optionsOf, type Field, type Option } from './field.js';

/** One thing that a form asks: a field, or a set of radios or checkboxes that share a name. */
export interface Question<F extends Field = Field> {
  /** A set has one field for each of its options. */
  fields: F[];
  label: string;
  group: string;
  name: string;
  kind: string;
  options: Option[];
  type: string | null;
  typeConfidence: number;
}

/** In the order of their first fields. */
export function questionsOf<F extends Field>(fields: readonly F[]): Question<F>[] {
  const sets = groupBy(fields.entries(), ([index, field]) => (isChoice(field) ? `${field.kind} ${field.name}` : index));
  return [...sets.values()].map((entries) => questionOf(entries.map(([, field]) => field)));
}

function isChoice(field: Field): boolean {
  return (field.kind === 'radio' || field.kind === 'checkbox') && Boolean(field.name) && !field.options?.length;
}

function questionOf<F extends Field>(fields: F[]): Question<F> {
  const first = fields[0]!;
  const common = {
    fields,
    name: first.name ?? '',
    kind: kindOf(first),
    type: first.type ?? null,
    typeConfidence: first.typeConfidence ?? 1,
  };
  if (fields.length === 1) {
    const label = first.label || first.placeholder || '';
    return { ...common, label, group: first.group ?? '', options: optionsOf(first) };
  }
  const options = fields.map(({ value, label }) => ({ value: value ?? label ?? '', text: label ?? value ?? '' }));
  return { ...common, label: fields.find((field) => field.group)?.group ?? '', group: '', options };
}
