import { gather } from '../common/collections.js';
import { lettersOf } from '../labels/words.js';
import { clashesIn, DATE_PARTS, DATE_SUBJECTS } from './contrasts.js';
import { readNeighbours } from './read-neighbours.js';
import type { Question } from './questions.js';
import { termsOfName, termsOfText, type Term } from './terms/terms-of.js';
import { valueKindOf, type ValueKind } from './value-kind.js';
import { addTo, unit, type Vector } from './vectors.js';

/** A question as vectors of length 1, or empty ones where it has nothing to say. */
export interface Profile {
  question: Question;
  label: Vector;
  name: Vector;
  /** The label, the name and what the options, the control and the neighbours imply, together. */
  meaning: Vector;
  valueKind: ValueKind | null;
}

/** Profiles the questions of one form. A term that many of them share, such as a prefix of names, counts for less. */
export function profilesOf(questions: Question[]): Profile[] {
  const labels = discountShared(questions.map(labelVector));
  const names = discountShared(questions.map(nameVector));
  const profiles = questions.map((question, index): Profile => {
    const [label, name, valueKind] = [labels[index]!, names[index]!, valueKindOf(question.options)];
    return { question, label, name, valueKind, meaning: meaningOf(label, name, impliedBy(question, valueKind)) };
  });
  readNeighbours(profiles);
  for (const { label, name, meaning } of profiles) [label, name, meaning].forEach(unit);
  return profiles;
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

/** Changes the vectors, and gives them back. */
export function discountShared(vectors: Vector[]): Vector[] {
  const counts = new Map<string, number>();
  for (const vector of vectors) for (const term of vector.keys()) counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const vector of vectors)
    vector.forEach((weight, term) => vector.set(term, weight / Math.sqrt(counts.get(term)!)));
  return vectors;
}

const ASIDE = /[([][^()[\]]*[)\]]?/g;
const FADING = 0.3;

function labelVector({ label, group }: Question): Vector {
  const vector = weigh(termsOfText(label.replace(ASIDE, ' ')), FADING);
  addTo(vector, weigh(termsOfText((label.match(ASIDE) ?? []).join(' ')), FADING), 0.3);
  return addTo(vector, weigh(termsOfText(group), FADING), 0.7);
}

/** A name such as `d` stands for a part of a date only where the label does not say that it asks for something else. */
function nameVector({ name, label }: Question): Vector {
  const terms = termsOfName(name);
  if (name.length > 1 || !terms.some(({ text }) => DATE_PARTS.includes(text))) return weigh(terms, 0);
  const said = termsOfText(label).filter(({ known }) => known);
  const isDate =
    said.length === 0 || said.some(({ text }) => DATE_SUBJECTS.includes(text) || DATE_PARTS.includes(text));
  return weigh(isDate ? terms : [], 0);
}

/** Terms that say little unless others go with them. */
const WEAK_TERMS = new Set(['number', 'type', 'home', 'new', 'date', 'alternate', 'billing', 'shipping', 'location']);

/** Each further word of a text counts for less, by `fading`. */
function weigh(terms: readonly Term[], fading: number): Vector {
  const vector: Vector = new Map();
  for (const [index, { text, known }] of terms.entries()) {
    const weight = known ? (WEAK_TERMS.has(text) ? 0.5 : 1) : text.length < 3 ? 0.25 : 0.85;
    if (!vector.has(text)) vector.set(text, weight / (1 + fading * index));
  }
  return vector;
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

/** A list of years this long asks for a birthday. */
const LIFETIME = 45;

function impliedBy({ kind, options }: Question, valueKind: ValueKind | null): Vector {
  const isBirthYear = valueKind === 'year' && options.length >= LIFETIME;
  const terms = [
    valueKind !== 'count' && valueKind !== 'yes-no' && valueKind,
    KIND_TERMS.get(kind),
    isBirthYear && 'birth',
  ];
  return new Map(gather(terms, (term) => (term ? [[term, 1] as const] : [])));
}

/**
 * Of terms that exclude each other, one is kept: the options' own, else the one that the label and the name agree on
 * ("City, state" with `city`; "City" with `addressCity`), else the name's.
 */
function meaningOf(label: Vector, name: Vector, implied: Vector): Vector {
  const meaning = addTo(addTo(new Map(label), name), implied);
  for (const present of clashesIn(meaning)) {
    const within = (...sources: Vector[]): string[] => present.filter((term) => sources.every((own) => own.has(term)));
    const isContainer = name.has('address') && within(label).length === 1;
    const choices = [within(implied), within(label, name), within(isContainer ? label : name)];
    const [kept] = choices.find((choice) => choice.length === 1) ?? [];
    for (const term of present) if (kept && term !== kept) meaning.set(term, meaning.get(term)! / 4);
  }
  for (const [term, weight] of meaning) if (weight > 1) meaning.set(term, Math.sqrt(weight));
  return meaning;
}
