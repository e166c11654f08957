import { countBy, groupBy } from '../../common/collections.js';
import { seededRandom, shuffled } from '../../common/random.js';
import { questionsOf } from '../questions.js';
import { ENGLISH } from '../terms/english.js';
import { termsOfText } from '../terms/terms-of.js';
import type { FormOutline, OutlineField } from './outline.js';

const KINDS = [
  'text',
  'select',
  'text',
  'checkbox',
  'text',
  'textarea',
  'text',
  'radio',
  'password',
  'number',
  'email',
];
const SIZES = [1, 2, 5, 1, 3, 8];

/** A type with more marks than this has been seen in enough places. */
const FEW_MARKS = 8;
const ECHOES = 3;

/**
 * Made-up forms to learn from beside the marked ones. Their unmarked fields teach a model that there are fields in the
 * world which are none of its types. Among those stand the bare labels of the types that have few marks, which teach
 * that the label decides, and not the name or the place that the field happened to have.
 */
export function backgroundForms(marked: FormOutline[], seed: number): FormOutline[] {
  const fields = shuffled([...everydayFields(), ...echoesOf(marked)], seededRandom(seed));
  const forms: FormOutline[] = [];
  while (fields.length > 0) forms.push({ fields: fields.splice(-SIZES[forms.length % SIZES.length]!) });
  return forms;
}

function everydayFields(): OutlineField[] {
  return Object.entries(ENGLISH).map(([name, wordings], index): OutlineField => {
    const kind = KINDS[index % KINDS.length]!;
    const label = wordings.split('|')[0]!.replace('=', '');
    // Real fields are often nameless, or worded in ways that the lexicon lacks.
    if (index % 4 === 3) return { kind, label: index % 8 === 3 ? null : `x${index}` };
    return { kind, label, name: index % 2 ? name : null, options: kind === 'select' ? ['A', 'B', 'C'] : [] };
  });
}

/** A label that is marked in several ways decides nothing, and has no echo. */
function echoesOf(marked: FormOutline[]): OutlineField[] {
  const questions = marked.flatMap(({ fields }) => questionsOf(fields)).filter(({ type }) => type !== null);
  const marks = countBy(questions, ({ type }) => type);
  return [...groupBy(questions, ({ label }) => String(termsOfText(label).map(({ text }) => text)))]
    .flatMap(([wording, alike]) => (wording && alike.every(({ type }) => type === alike[0]!.type) ? alike : []))
    .filter(({ type }) => marks.get(type)! <= FEW_MARKS)
    .flatMap(({ label, group, kind, options, type }) =>
      Array.from({ length: ECHOES }, () => ({ label, group, kind, options, type })),
    );
}
