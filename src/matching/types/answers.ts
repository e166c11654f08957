import { getOrInsert } from '../../common/collections.js';
import { lettersOf } from '../../labels/words.js';
import { familyOf } from '../evidence.js';
import { questionsOf, type Question } from '../questions.js';
import { termsOfText } from '../terms/terms-of.js';
import { INHERIT, TYPE_PREFIX } from './model.js';
import type { FormOutline } from './outline.js';

type Mark = string | null;

/**
 * What training holds the questions of partly marked forms to. A field's `type` is its mark: null for none, and
 * absent where it has no mark.
 */
export class Answers {
  readonly #marksByLook = new Map<string, Set<Mark>>();

  constructor(forms: FormOutline[]) {
    for (const question of forms.flatMap(({ fields }) => questionsOf(fields))) {
      const mark = markOf(question);
      if (mark === undefined) continue;
      for (const look of looksOf(question)) getOrInsert(this.#marksByLook, look, () => new Set()).add(mark);
    }
  }

  /**
   * A label for each question of a form. One without a mark is left to the base model, unless it looks like a field
   * whose mark this form lacks: it may have been passed over, so it is unknown.
   */
  labelsOf(questions: Question[]): (string | null | undefined)[] {
    const marks = questions.map(markOf);
    const given = new Set(marks);
    return questions.map((question, index) => {
      const mark = marks[index];
      if (mark !== undefined) return mark === null ? null : TYPE_PREFIX + mark;
      const likely = looksOf(question).flatMap((look) => [...(this.#marksByLook.get(look) ?? [])]);
      return likely.some((other) => !given.has(other)) ? undefined : INHERIT;
    });
  }
}

function markOf({ fields }: Question): Mark | undefined {
  return fields.find(({ type }) => type !== undefined)?.type;
}

function looksOf({ label, name, kind }: Question): string[] {
  const terms = termsOfText(label).map(({ text }) => text);
  const family = familyOf(kind) === 'tick' ? 'tick' : 'entry';
  return [terms.slice(0, 2).join(' '), lettersOf(name)].flatMap((look) => (look ? `${family} ${look}` : []));
}
