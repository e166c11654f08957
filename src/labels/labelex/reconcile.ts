import { maxBy } from '../../common/collections.js';
import type { Vocabulary } from '../types.js';
import { termsOf } from '../vocabulary.js';
import type { Choices } from './choices.js';
import type { Described } from './features.js';

const weightsOf = new WeakMap<Vocabulary, Map<string, number>>();

/** §6: the mapping with the best score by equation 2. The tables stay as training left them. */
export function reconcile<T extends Described>(mappings: T[], vocabulary: Vocabulary, choices: Choices): T | undefined {
  let weights = weightsOf.get(vocabulary);
  if (!weights) {
    weights = new Map(vocabulary.terms.map((term) => [term.stem, Math.sqrt(term.frequency * term.singletonFrequency)]));
    weightsOf.set(vocabulary, weights);
  }
  return maxBy(mappings, ({ candidate, pixels, normalised }) => {
    const terms = termsOf(candidate.wording!.words);
    const distance = choices.distance === 'pixels' ? Math.max(1, pixels) : normalised + 1;
    const weight = terms.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
    return weight / (Math.max(1, terms.length) * distance) + 1 / (distance + 1);
  });
}
