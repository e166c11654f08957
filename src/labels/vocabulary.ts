import { z } from 'zod';
import { countBy, getOrInsert, groupBy } from '../common/collections.js';
import { reportedFields } from '../snapshot/reported-fields.js';
import { countsIn } from './judge.js';
import type { Example, Vocabulary, VocabularyTerm } from './types.js';
import { stemOf, wordsOf } from './words.js';

export const vocabularySchema: z.ZodType<Vocabulary> = z.object({
  terms: z.array(z.object({ stem: z.string(), frequency: z.int().min(0), singletonFrequency: z.int().min(0) })),
  simpsonIndex: z.number().min(0).max(1),
});

export const EMPTY_VOCABULARY: Vocabulary = { terms: [], simpsonIndex: 0 };

/** The stems of a label's words. Numbers are values, not terms. */
export function termsOf(words: string[]): string[] {
  return words.filter((word) => !/^\p{N}/u.test(word)).map(stemOf);
}

/** The TF and STF tables (§6) of the labels that `labelsOf` finds. A form that a site repeats counts once. */
export function buildVocabulary(
  examples: Example[],
  labelsOf: (example: Example) => Map<string, string | null | undefined>,
): Vocabulary {
  const forms = new Map<string, string[][]>();
  for (const example of examples) {
    const labels = labelsOf(example);
    const fields = reportedFields(example.snapshot).map(({ field }) => field);
    for (const form of groupBy(fields.filter(countsIn(example)), (field) => field.form).values()) {
      const terms = form
        .map(({ fingerprint }) => termsOf(wordsOf(labels.get(fingerprint) ?? '')))
        .filter((label) => label.length > 0);
      forms.set(JSON.stringify([example.site, terms]), terms);
    }
  }

  const terms = new Map<string, VocabularyTerm>();
  for (const label of [...forms.values()].flat()) {
    for (const stem of label) {
      const term = getOrInsert(terms, stem, () => ({ stem, frequency: 0, singletonFrequency: 0 }));
      term.frequency++;
      if (label.length === 1) term.singletonFrequency++;
    }
  }
  return {
    terms: [...terms.values()].sort((a, b) => b.frequency - a.frequency || (a.stem < b.stem ? -1 : 1)),
    simpsonIndex: simpsonIndex([...forms.values()].map((form) => form.map((label) => label.join(' ')))),
  };
}

/** The chance that two labels drawn at random from different forms are the same (§7.1). */
export function simpsonIndex(forms: string[][]): number {
  const equalPairs = (labels: string[]): number =>
    [...countBy(labels, (label) => label).values()].reduce((sum, count) => sum + count ** 2, 0);
  const all = forms.flat();
  const pairs = forms.reduce((left, form) => left - form.length ** 2, all.length ** 2);
  return pairs && forms.reduce((left, form) => left - equalPairs(form), equalPairs(all)) / pairs;
}
