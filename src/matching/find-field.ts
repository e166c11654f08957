import { rounded } from '../common/rounded.js';
import { contrasts, sidesOf } from './contrasts.js';
import type { Field } from './field.js';
import { profilesOf, spellingOf } from './profile.js';
import { questionsOf } from './questions.js';
import { termsOfName } from './terms/terms-of.js';
import { dot, unit, type Vector } from './vectors.js';

export interface FoundField<F extends Field = Field> {
  field: F;
  /** From 0 to 1. */
  score: number;
}

/** Less than this is chance likeness of spelling. */
const LEAST_SCORE = 0.15;

/** The fields of a form that a description such as "departure date" fits, best first; none if nothing does. */
export function findField<F extends Field>(form: { fields: readonly F[] }, description: string): FoundField<F>[] {
  const wanted = profilesOf(questionsOf([{ label: description }]))[0]!;
  const [sides, spelling] = [sidesOf(wanted.meaning), unit(spellingOf(wanted.question))];
  // Each radio is a question of its own here, so that "one way" finds that one.
  const profiles = profilesOf(form.fields.flatMap((field) => questionsOf([field])));
  const found = profiles.map(({ question, label, meaning }, index) => {
    const type = question.typeConfidence * dot(wanted.meaning, typeVector(question.type));
    const words =
      (dot(wanted.meaning, meaning) + Math.max(dot(wanted.meaning, label), dot(wanted.meaning, meaning))) / 2;
    const letters = dot(spelling, unit(spellingOf(question)));
    const alike = 1 - (1 - 0.9 * words) * (1 - 0.6 * type) * (1 - 0.5 * letters);
    const score = contrasts(sides, sidesOf(meaning)) ? alike / 2 : alike;
    return { field: form.fields[index]!, score: rounded(score) };
  });
  return found.filter(({ score }) => score >= LEAST_SCORE).sort((a, b) => b.score - a.score);
}

function typeVector(type: string | null): Vector {
  return unit(new Map(termsOfName(type ?? '').map(({ text }) => [text, 1])));
}
