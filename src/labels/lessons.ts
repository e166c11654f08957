import type { Candidate } from './candidates.js';
import { countsIn, declaredAnswers } from './judge.js';
import { Layout } from './layout.js';
import { Phrases } from './phrases.js';
import { labelKey, sameKey } from './same-label.js';
import type { Answer, Example } from './types.js';
import { cleanLabel } from './wording.js';

/** One state of a page with what is known of its fields. */
export interface Lesson {
  site: string;
  weight: number;
  layout: Layout;
  phrases: Phrases;
  /** For each field of the state. */
  answers: (Answer | undefined)[];
}

/** An example's own answers come before the labels that its page declares. */
export function lessonsOf(example: Example): Lesson[] {
  const declared = declaredAnswers(example.snapshot);
  const counts = countsIn(example);
  return example.snapshot.states.flatMap((state) => {
    const answers = state.fields.map((field) => {
      if (field.repeated || !counts(field)) return undefined;
      const {
        label = declared.get(field.fingerprint)?.label,
        accept,
        group,
      } = example.answers.get(field.fingerprint) ?? {};
      return label === undefined && group === undefined ? undefined : { label, accept, group };
    });
    if (answers.every((answer) => !answer)) return [];
    const layout = new Layout(state);
    return { site: example.site, weight: example.weight ?? 1, layout, phrases: new Phrases(layout), answers };
  });
}

/** Which candidates say the answer: those that say it to the letter, or failing that, nearly. */
export function rightCandidates(candidates: Candidate[], text: string | null, accept: string[] = []): boolean[] {
  if (!text) return candidates.map(({ origin }) => origin === 'none');
  const keys = [text, ...accept].map((wanted) => labelKey(cleanLabel(wanted) || wanted));
  const exact = candidates.map(({ wording }) => keys.some(({ whole }) => whole === wording?.key.whole));
  if (exact.includes(true)) return exact;
  return candidates.map(({ wording }) => wording !== undefined && keys.some((key) => sameKey(key, wording.key)));
}
