import { countBy } from '../common/collections.js';
import { lettersOf } from '../labels/words.js';
import type { Question } from './questions.js';
import { termsOfName, termsOfText, type Term } from './terms/terms-of.js';
import { valueKindOf, type ValueKind } from './value-kind.js';
import { addTo, unit, type Vector } from './vectors.js';

/** A question as vectors of length 1, or empty ones where it has nothing to say. */
export interface Profile {
  question: Question;
  label: Vector;
  name: Vector;
  /** The label, the name and what the options and the control imply, together. */
  meaning: Vector;
  valueKind: ValueKind | null;
}

/** The terms that a kind of control implies. */
const KIND_TERMS = new Map(
  Object.entries({
    email: 'email',
    password: 'password',
    search: 'search',
    tel: 'phone',
    url: 'website',
    date: 'date',
  }),
);

/** Terms that say little unless others go with them. */
const WEAK_TERMS = new Set(['number', 'type', 'home', 'date', 'alternate', 'billing', 'shipping', 'location']);

/** Profiles the questions of one form. A term that many of them share, such as a prefix of names, counts for less. */
export function profilesOf(questions: Question[]): Profile[] {
  const labels = discountShared(questions.map(labelVector));
  const names = discountShared(questions.map(({ name }) => weigh(termsOfName(name), 0)));
  return questions.map((question, index) => {
    const valueKind = valueKindOf(question.options);
    const [label, name] = [labels[index]!, names[index]!];
    const meaning = addTo(new Map(label), name);
    for (const implied of [valueKind === 'count' ? null : valueKind, KIND_TERMS.get(question.kind)]) {
      if (implied) addTo(meaning, [[implied, 1]]);
    }
    for (const [term, weight] of meaning) meaning.set(term, weight > 1 ? Math.sqrt(weight) : weight);
    return { question, label: unit(label), name: unit(name), meaning: unit(meaning), valueKind };
  });
}

/** The letter triples of a question's label and name, which find like spellings that no lexicon lists. */
export function spellingOf({ label, name }: Question): Vector {
  const triples: Vector = new Map();
  for (const text of [lettersOf(label).slice(0, 40), lettersOf(name).slice(-40)]) {
    const padded = ` ${text} `;
    for (let start = 0; start < text.length; start++) triples.set(padded.slice(start, start + 3), 1);
  }
  return triples;
}

const ASIDE = /[([][^()[\]]*[)\]]?/g;

function labelVector({ label, group }: Question): Vector {
  const vector = weigh(termsOfText(label.replace(ASIDE, ' ')), 0.15);
  addTo(vector, weigh(termsOfText((label.match(ASIDE) ?? []).join(' ')), 0.15), 0.3);
  return addTo(vector, weigh(termsOfText(group), 0.15), 0.7);
}

/** Each further word of a text counts for less, by `fading`. */
function weigh(terms: Term[], fading: number): Vector {
  const vector: Vector = new Map();
  for (const [index, { text, known }] of terms.entries()) {
    const weight = known ? (WEAK_TERMS.has(text) ? 0.5 : 1) : text.length < 3 ? 0.35 : 0.7;
    if (!vector.has(text)) vector.set(text, weight / (1 + fading * index));
  }
  return vector;
}

export function discountShared(vectors: Vector[]): Vector[] {
  const counts = countBy(
    vectors.flatMap((vector) => [...vector.keys()]),
    (term) => term,
  );
  return vectors.map(
    (vector) => new Map([...vector].map(([term, weight]) => [term, weight / counts.get(term)! ** 0.3])),
  );
}
