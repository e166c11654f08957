// What matching does in a thread.
import type { OnProgress } from '../../common/progress.js';
import { buildSchema, type BuildOptions, type BuiltSchema } from '../../matching/concepts/build-schema.js';
import { joinForms, type JoinedForms } from '../../matching/concepts/join-forms.js';
import type { Concept, ConceptForm } from '../../matching/concepts/types.js';
import type { IdentifiedField } from '../../matching/field.js';
import { matchFields, type Correspondence, type MatchOptions } from '../../matching/match-fields.js';

export function buildConcepts(
  { forms, ...options }: { forms: ConceptForm[] } & Pick<BuildOptions, 'previous' | 'verdicts'>,
  onProgress: OnProgress,
): BuiltSchema {
  return buildSchema(forms, { ...options, onProgress });
}

export function joinConcepts({ concepts, forms }: { concepts: Concept[]; forms: ConceptForm[] }): JoinedForms {
  return joinForms(concepts, forms);
}

export function matchLists(
  order: { left: IdentifiedField[]; right: IdentifiedField[] } & MatchOptions<IdentifiedField, IdentifiedField>,
): Correspondence<IdentifiedField>[] {
  return matchFields(order.left, order.right, order);
}
