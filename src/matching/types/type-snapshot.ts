import { rounded } from '../../common/rounded.js';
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
  const typings = new Map<F, Typing>();
  distributionsOf(tree, model.layers).forEach((distribution, leaf) => {
    const typing = typingOf(distribution);
    for (const field of tree.leaves[leaf]!.question.fields) typings.set(field, typing);
  });
  return typings;
}

const RUNNERS_UP = 3;

/** A guess that is less likely than this misleads more than it helps, and is only a runner-up. */
const LEAST_CONFIDENCE = 0.3;

function typingOf(distribution: Distribution): Typing {
  const types: Typing['runnersUp'] = [];
  for (const [name, probability] of distribution)
    if (name !== null) types.push({ name, confidence: rounded(probability) });
  types.sort((a, b) => b.confidence - a.confidence);
  const none = rounded(distribution.get(null) ?? 0);
  const best = (types[0]?.confidence ?? 0) >= Math.max(LEAST_CONFIDENCE, none) ? types.shift() : undefined;
  return { name: best?.name ?? null, confidence: best?.confidence ?? none, runnersUp: types.slice(0, RUNNERS_UP) };
}
