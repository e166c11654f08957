import { ENGLISH } from '../terms/english.js';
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

/**
 * Unmarked forms of everyday fields, one for each entry of the lexicon. Where users mark every field that they show,
 * these teach a model that there are other fields in the world, which are none of its types.
 */
export function backgroundForms(): FormOutline[] {
  const fields = Object.entries(ENGLISH).map(([name, wordings], index): OutlineField => {
    const kind = KINDS[index % KINDS.length]!;
    const label = wordings.split('|')[0]!.replace('=', '');
    // Real fields are often nameless, or worded in ways that the lexicon lacks.
    if (index % 4 === 3) return { kind, label: index % 8 === 3 ? null : `x${index}` };
    return { kind, label, name, options: kind === 'select' ? ['A', 'B', 'C'] : [] };
  });
  const forms: FormOutline[] = [];
  while (fields.length > 0) forms.push({ fields: fields.splice(0, SIZES[forms.length % SIZES.length]) });
  return forms;
}
