import type { FieldFragment } from '../../generated/graphql.js';
import type { Box } from '../canvas/geometry.js';

/** The answer that is being looked at. */
export type Focus = 'label' | 'type';

interface Choice {
  /** Null is "none". */
  text: string | null;
  score: number;
  box?: Box | null;
}

/** What the model weighed for the answer, best first. */
export function choicesOf({ candidates, type }: FieldFragment, focus: Focus): Choice[] {
  if (focus === 'label') return candidates;
  return type ? [type, ...type.runnersUp].map(({ name, confidence }) => ({ text: name, score: confidence })) : [];
}
