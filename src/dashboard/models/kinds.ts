import type { ModelKind } from '../generated/graphql.js';
import { useChoice } from '../shell/address.js';

export const KIND_NAMES: Record<ModelKind, string> = { LABELS: 'Labels', FIELD_TYPES: 'Field types', TREE: 'Trees' };

/** What each kind learns from. */
export const TEACHERS: Record<ModelKind, string> = {
  LABELS: "the corrections and declared labels of the domain's forms",
  FIELD_TYPES: "the types and matches that people have given the domain's fields",
  TREE: "the corrected nodes of the domain's documents",
};

export function useKind(): ModelKind {
  return useChoice('kind', Object.keys(KIND_NAMES) as ModelKind[])[0];
}
