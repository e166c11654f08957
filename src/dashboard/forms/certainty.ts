import type { FieldFragment } from '../generated/graphql.js';
import type { Certainty } from '../parts/confidence.js';

export function certaintyOf({
  mapping,
}: {
  mapping: Pick<FieldFragment['mapping'], 'confidence' | 'source'>;
}): Certainty {
  return { confidence: mapping.confidence, reviewed: mapping.source === 'CORRECTED' };
}
