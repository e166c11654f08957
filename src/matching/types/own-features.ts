import { gather } from '../../common/collections.js';
import { remember } from '../../common/remember.js';
import { wordsOf, wordsOfName } from '../../labels/words.js';
import type { Question } from '../questions.js';
import { withoutAccents } from '../terms/plain-text.js';
import { termsOfName, termsOfText, type Term } from '../terms/terms-of.js';
import { valueKindOf } from '../value-kind.js';
import { Features, sizeOf } from './features.js';
import type { OutlineField } from './outline.js';

/** What a question says of itself, before its place in the form is looked at. */
export interface Reading {
  features: Features;
  /** The lexicon's terms in its caption, its names, its options and its `autocomplete`. */
  terms: string[];
  /** The one that says most. */
  head: string;
}

const READ_CHARACTERS = 80;

/** Terms carry over between sites and languages, so they are stronger than single words. */
export function readQuestion(question: Question<OutlineField>): Reading {
  const features = new Features();
  const field = question.fields[0]!;
  const terms = [
    ...new Set([
      ...readCaptions(question, features),
      ...readNames(field, features),
      ...readOptions(question, features),
      ...readControl(question, features),
    ]),
  ];
  for (const term of terms) {
    features.add(`term ${term}`, 2.5);
    features.add(`term ${term} ${question.kind}`, 0.5);
  }
  features.add(`terms ${terms.toSorted().join(' ')}`, 0.7);
  return { features, terms, head: headOf(terms) ?? question.kind };
}

/** Terms that only qualify what is asked for. */
const MODIFIERS = new Set(
  'billing shipping new home work alternate type number confirm second third mobile'.split(' '),
);

function headOf(terms: string[]): string | undefined {
  const head = terms.find((term) => !MODIFIERS.has(term)) ?? terms[0];
  return head === 'address' && terms.includes('second') ? 'second address' : head;
}

function known(terms: readonly Term[]): string[] {
  return terms.filter((term) => term.known).map((term) => term.text);
}

function wordsIn(text: string): string[] {
  return text ? wordsOf(withoutAccents(text.slice(0, READ_CHARACTERS))) : [];
}

function readCaptions({ label, group, fields }: Question<OutlineField>, features: Features): string[] {
  const { placeholder, description, hint, defaultValue } = fields[0]!;
  const caption = (label || description || '').slice(0, READ_CHARACTERS);
  const [words, terms] = [wordsIn(caption), known(termsOfText(caption))];
  features.add(`caption ${words.join(' ')}`);
  features.add(`length ${sizeOf(words.length)}`, 0.5);
  features.addSet('label', words);
  features.addSet('word', words);
  features.addSet('gram', gather(words.slice(0, 6), gramsOf), 1.5);
  features.addSet('label-term', terms);
  features.add(`label-terms ${terms.slice(0, 4).join(' ')}`, 1.5);

  const asides = [placeholder, description, hint, defaultValue].filter((text) => text && text !== label).join(' ');
  const asideTerms = known(termsOfText(asides));
  features.addSet('word', wordsIn(asides), 0.7);
  features.addSet('aside-term', asideTerms, 0.7);
  if (placeholder) features.add(`placeholder ${shapeOf(placeholder)}`, 0.7);
  features.addSet('group', wordsIn(group), 0.5);
  features.addSet('group-term', known(termsOfText(group)), 0.7);
  return terms.length > 0 ? terms : asideTerms;
}

const wordsInName = remember(wordsOfName);

/** Gives the names' terms from the last to the first, since a name ends in what is its own. */
function readNames({ name, htmlId, ancestors = [] }: OutlineField, features: Features): string[] {
  const names = gather([name, htmlId === name ? null : htmlId], (text) => (text ? [text.slice(-READ_CHARACTERS)] : []));
  const [words, terms] = [gather(names, wordsInName), names.map((text) => known(termsOfName(text)))];
  const endings = (length: number): string[][] => names.map((text) => wordsInName(text).slice(-length));
  features.addSet('name', words);
  features.addSet('word', words);
  features.addSet(
    'gram',
    gather(endings(3), (ending) => gather(ending, gramsOf)),
    1.5,
  );
  features.addSet('name-end', endings(1).map(String));
  features.addSet('name-ending', endings(2).map(String));
  features.addSet(
    'name-term',
    gather(terms, (own) => own),
  );
  features.addSet(
    'name-terms',
    terms.map((own) => String(own.slice(-2))),
  );

  const markup = gather(ancestors, ({ id = '', className = '' }, depth) => (depth ? [className, id] : [className]));
  features.addSet('markup-term', known(gather(markup, termsOfName)), 0.7);
  return gather(terms, (own) => own.toReversed());
}

function readOptions({ options }: Question<OutlineField>, features: Features): string[] {
  if (options.length === 0) return [];
  const valueKind = valueKindOf(options);
  const texts = options.slice(0, 6).map(({ text }) => text.slice(0, 40));
  const code = options.at(-1)!.value.slice(0, 4).replace(/\p{L}/gu, 'a').replace(/\d/g, '0');
  features.add(`options ${valueKind}`);
  features.add(`options ${valueKind} ${code}`, 0.7);
  features.add(`option-count ${sizeOf(options.length)}`, 0.7);
  features.addSet('option', gather(texts, wordsIn));
  features.addSet('option-term', known(gather(texts, termsOfText)), 0.7);
  features.addSet('option-shape', texts.slice(1).map(shapeOf), 0.5);
  return valueKind ? [valueKind] : [];
}

const FLAGS = ['required', 'readOnly', 'disabled', 'multiple'] as const;

function readControl({ kind, fields }: Question<OutlineField>, features: Features): string[] {
  const { constraints = {}, autocomplete, defaultValue } = fields[0]!;
  const { maxLength, pattern } = constraints;
  features.add(`kind ${kind}`, 2.5);
  if (defaultValue) features.add(`default ${shapeOf(defaultValue)}`, 0.5);
  if (maxLength) features.add(`max-length ${maxLength < 12 ? maxLength : `~${sizeOf(maxLength)}`}`, 0.7);
  if (pattern) features.add(`pattern ${/\\d|0-9/.test(pattern) ? 'digits' : 'other'}`, 0.5);
  for (const flag of FLAGS) if (constraints[flag]) features.add(flag, 0.7);
  if (!autocomplete) return [];
  const token = autocomplete.slice(-READ_CHARACTERS).toLowerCase().trim().split(/\s+/).at(-1)!;
  features.add(`autocomplete ${token}`, 1.5);
  return known(termsOfName(token));
}

/** From here on, a character is a syllable or a word. */
const FIRST_IDEOGRAPH = 0x2e80;

/** Pieces of a word, which carry over between inflections, compounds and kindred languages. */
const gramsOf = remember((word) => {
  const size = word.charCodeAt(0) >= FIRST_IDEOGRAPH ? 2 : 4;
  const padded = `<${word.slice(0, 24)}>`;
  return Array.from({ length: Math.max(1, padded.length - size + 1) }, (_, at) => padded.slice(at, at + size));
});

/** "MM/YY" gives "a/a", and "12345" gives "00000". */
function shapeOf(text: string): string {
  return text
    .slice(0, 40)
    .replace(/\p{L}[\p{L} ]*/gu, 'a')
    .replace(/\d/g, '0')
    .slice(0, 12);
}
