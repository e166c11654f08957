import type { Mappings } from '../../labels/types.js';
import type { Snapshot } from '../../snapshot/types.js';
import { formTreeOf } from './form-tree.js';
import { distributionsOf, type Distribution } from './layers.js';
import type { TypeModel } from './model.js';
import { outlineOf, type FormOutline, type OutlineField } from './outline.js';

export interface Typing {
  /** Null when none of the model's types fits. */
  name: string | null;
  /** The probability that `name` is right. */
  confidence: number;
  /** The next likeliest types, best first. */
  runnersUp: { name: string; confidence: number }[];
}

/** The type of each reported field, by fingerprint. */
export function typeSnapshot(snapshot: Snapshot, mappings: Mappings, model: TypeModel): Map<string, Typing> {
  const typings = new Map<string, Typing>();
  for (const form of outlineOf(snapshot, mappings)) {
    for (const [field, typing] of typeForm(form, model)) typings.set(field.fingerprint, typing);
  }
  return typings;
}

export function typeForm<F extends OutlineField>(form: FormOutline<F>, model: TypeModel): Map<F, Typing> {
  const tree = formTreeOf(form);
  const typings = distributionsOf(tree, model.layers).map(typingOf);
  return new Map(
    tree.leaves.flatMap(({ question }, index) => question.fields.map((field) => [field, typings[index]!])),
  );
}

const RUNNERS_UP = 3;

function typingOf(distribution: Distribution): Typing {
  const [best, ...others] = [...distribution]
    .map(([name, probability]) => ({ name, confidence: Math.round(probability * 1e4) / 1e4 }))
    .sort((a, b) => b.confidence - a.confidence);
  const runnersUp = others.flatMap(({ name, confidence }) => (name === null ? [] : { name, confidence }));
  return { ...best!, runnersUp: runnersUp.slice(0, RUNNERS_UP) };
}
