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

/** How often each mark is echoed. A type with yet more marks has been seen in enough places. */
const ECHOES = [
  { upToMarks: 8, count: 3 },
  { upToMarks: 100, count: 1 },
];
const USUAL_SHARE = 0.8;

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

/** A label that is marked in several ways, none of them clearly the usual one, decides nothing and has no echo. */
function echoesOf(marked: FormOutline[]): OutlineField[] {
  const questions = marked.flatMap(({ fields }) => questionsOf(fields)).filter(({ type }) => type !== null);
  const marks = countBy(questions, ({ type }) => type);
  return [...groupBy(questions, ({ label }) => String(termsOfText(label).map(({ text }) => text)))]
    .flatMap(([wording, alike]) => {
      const uses = countBy(alike, ({ type }) => type);
      return wording ? alike.filter(({ type }) => uses.get(type)! >= USUAL_SHARE * alike.length) : [];
    })
    .flatMap(({ label, group, kind, options, type }) => {
      const length = ECHOES.find(({ upToMarks }) => marks.get(type)! <= upToMarks)?.count ?? 0;
      return Array.from({ length }, () => ({ label, group, kind, options, type }));
    });
}
