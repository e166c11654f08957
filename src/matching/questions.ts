import { groupBy } from '../common/collections.js';
import { isChoice } from '../common/is-choice.js';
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
  const sets = groupBy(fields.entries(), ([index, field]) => (isInSet(field) ? `${field.kind} ${field.name}` : index));
  return [...sets.values()].map((entries) => questionOf(entries.map(([, field]) => field)));
}

function isInSet(field: Field): boolean {
  return isChoice(field) && Boolean(field.name) && !field.options?.length;
}

function questionOf<F extends Field>(fields: F[]): Question<F> {
  const first = fields[0]!;
  const isSet = fields.length > 1;
  return {
    fields,
    label: (isSet ? fields.find((field) => field.group)?.group : first.label || first.placeholder) ?? '',
    group: isSet ? '' : (first.group ?? ''),
    name: first.name ?? '',
    kind: kindOf(first),
    options: isSet ? fields.map(asOption) : optionsOf(first),
    type: first.type ?? null,
    typeConfidence: first.typeConfidence ?? 1,
  };
}

function asOption({ value, label }: Field): Option {
  return { value: value ?? label ?? '', text: label ?? value ?? '' };
}
