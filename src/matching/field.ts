import type { FieldOption } from '../snapshot/types.js';

/** What matching reads of a field. An extracted field is one, and so is a row of a list from elsewhere. */
export interface Field {
  label?: string | null;
  /** The caption that it shares with other fields. */
  group?: string | null;
  name?: string | null;
  /** `text`, `select`, `checkbox`…; by default `select` if it has options, else `text`. */
  kind?: string;
  options?: readonly (string | Pick<FieldOption, 'value' | 'text'>)[];
  /** What a radio or checkbox submits. */
  value?: string | null;
  placeholder?: string | null;
  /** What a type model made of it. Types are only compared, so both sides must come from one model. */
  type?: string | null;
  /** From 0 to 1; 1 if absent. */
  typeConfidence?: number;
}

export type IdentifiedField = Field & { id: string };

export type Option = Pick<FieldOption, 'value' | 'text'>;

export type Verdict = 'ACCEPTED' | 'REJECTED';

/** A user's word on whether two fields ask for the same thing. */
export interface PairVerdict<Left, Right = Left> {
  left: Left;
  right: Right;
  verdict: Verdict;
}

export function kindOf(field: Field): string {
  return field.kind ?? (field.options?.length ? 'select' : 'text');
}

export function optionsOf(field: Field): Option[] {
  return (field.options ?? []).map((option) =>
    typeof option === 'string' ? { value: option, text: option } : { value: option.value, text: option.text },
  );
}
