import { createHash } from 'node:crypto';
import { remember } from '../../common/remember.js';
import { sidesOf, type Sides } from '../contrasts.js';
import { isTelling } from '../evidence.js';
import { kindOf } from '../field.js';
import { meaningsOf } from '../match-options.js';
import { profilesOf, type Profile } from '../profile.js';
import { questionsOf } from '../questions.js';
import { addTo, unit, type Vector } from '../vectors.js';
import type { ConceptForm } from './types.js';

/** A question of a distinct form: the unit that is clustered. */
export interface Entry {
  /** Its fields, and those of the form's repeats. */
  ids: string[];
  /** The entries of its form, itself among them. */
  form: Entry[];
  vector: Vector;
  sides: Sides;
  label: string;
  name: string;
  kind: string;
  type: string | null;
  values: string[];
}

/** The same for the copies of a form on the pages of one site. */
export function formSignature({ site, fields }: ConceptForm): string {
  const parts = fields.map((field) => [field.name ?? '', kindOf(field), field.label ?? '']);
  return createHash('sha256')
    .update(JSON.stringify([site, parts]))
    .digest('base64url');
}

/** The entries of each distinct form. The forms are read once, and not kept. */
export function entriesOf(forms: Iterable<ConceptForm>): Entry[][] {
  const entries: Entry[][] = [];
  const entriesByField = new Map<string, Entry[]>();
  for (const form of forms) {
    if (form.fields.length === 0) continue;
    const signature = formSignature(form);
    const known = entriesByField.get(signature);
    if (known) {
      known.forEach((entry, index) => entry.ids.push(form.fields[index]!.id));
    } else {
      const byField = readForm(form);
      entriesByField.set(signature, byField);
      entries.push(byField[0]!.form);
    }
  }
  return entries;
}

/** Enough for a list of the world's countries. */
export const KEPT_VALUES = 300;

/** The entry of each of the form's fields. */
function readForm({ fields }: ConceptForm): Entry[] {
  const form: Entry[] = [];
  const entryOf = new Map<unknown, Entry>();
  const questions = questionsOf(fields);
  for (const [index, profile] of profilesOf(questions).entries()) {
    const { label, group, name, kind, type, options, fields: own } = questions[index]!;
    const values = options.slice(0, KEPT_VALUES).map(({ text }) => text);
    const vector = vectorOf(profile);
    const entry = {
      ids: own.map(({ id }) => id),
      form,
      vector,
      sides: sidesOf(profile.meaning),
      label: label || group,
      name,
      kind,
      type,
      values,
    };
    form.push(entry);
    for (const field of own) entryOf.set(field, entry);
  }
  return fields.map((field) => entryOf.get(field)!);
}

const TELLING_VALUES = 6;
/** Each is one string, however many entries have it. */
const typeTerm = remember((type) => `type ${type}`);
const valueTerm = remember((value) => `value ${value}`);

function vectorOf({ meaning, valueKind, question: { type, typeConfidence, options } }: Profile): Vector {
  const vector = new Map(meaning);
  if (isTelling(type)) vector.set(typeTerm(type), 0.6 * typeConfidence ** 2);
  if (!valueKind) {
    const values = meaningsOf(options.slice(0, TELLING_VALUES), null);
    addTo(
      vector,
      values.map((value) => [valueTerm(value), 0.5 / Math.sqrt(values.length)]),
    );
  }
  return unit(vector);
}
