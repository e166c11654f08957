import type { Example } from '../../src/labels/types.js';
import { withoutCaptions } from './without-captions.js';

export interface Sources {
  /** Pages whose authors linked no labels: the real job, so they count most. */
  undeclared: Example[];
  unlinked: Example[];
  generated: Example[];
}

/** What the shipped model learns from. */
export function trainingSet({ undeclared, unlinked, generated }: Sources): Example[] {
  const weighted = (examples: Example[], weight: number): Example[] =>
    examples.map((example) => ({ ...example, weight }));
  const bare = unlinked.flatMap(withoutCaptions);
  return [...weighted(undeclared, 2), ...unlinked, ...weighted(bare, 0.5), ...weighted(generated, 0.7)];
}
