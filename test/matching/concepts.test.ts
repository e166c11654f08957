import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { buildSchema, type BuiltSchema } from '../../src/matching/concepts/build-schema.js';
import { conceptOf } from '../../src/matching/concepts/concept-of.js';
import { joinForms } from '../../src/matching/concepts/join-forms.js';
import { jsonSchemaOf } from '../../src/matching/concepts/json-schema.js';
import type { ConceptForm, ConceptVerdict } from '../../src/matching/concepts/types.js';
import type { Field } from '../../src/matching/field.js';
import { questionsOf } from '../../src/matching/questions.js';
import { someForm } from './fields.js';

/** Its fields' ids are the site and their place: a0, a1… */
function form(site: string, ...fields: (string | Field)[]): ConceptForm {
  return {
    site,
    fields: fields.map((field, index) => ({
      id: site + index,
      ...(typeof field === 'string' ? { label: field } : field),
    })),
  };
}

const FORMS = [
  form('a', 'Last name', 'Email', 'Confirm email', { label: 'Cabin', options: ['Select…', 'Economy', 'Business'] }),
  form('b', 'E-mail address:', 'Surname', { label: 'Class', options: ['Economy', 'First'] }, 'Colour'),
  form('c', 'LAST NAME', 'Email', 'Finish'),
];

const together = ({ members }: Pick<BuiltSchema, 'members'>, a: string, b: string) => members.get(a) === members.get(b);
const conceptWith = (schema: BuiltSchema, field: string) =>
  schema.concepts.find(({ id }) => id === schema.members.get(field))!;

describe('buildSchema', () => {
  test('gives each concept a name, synonyms, values and a count of forms', () => {
    const schema = buildSchema(FORMS);
    expect(schema.forms).toBe(3);
    expect(conceptWith(schema, 'a0')).toMatchObject({ name: 'Last name', synonyms: ['Surname'], forms: 3 });
    expect(conceptWith(schema, 'a1')).toMatchObject({ name: 'Email', synonyms: ['E-mail address'], forms: 3 });
    expect(conceptWith(schema, 'a2').forms).toBe(1);
    expect(conceptWith(schema, 'a3')).toMatchObject({
      kind: 'select',
      values: ['Economy', 'Business', 'First'],
      forms: 2,
    });
  });

  test('counts a form that a site repeats once', () => {
    const copies = ['x', 'y', 'z'].map((page) => ({ ...form(page, 'Search'), site: 'shop' }));
    const schema = buildSchema([...copies, form('other', 'Search')]);
    expect([schema.forms, schema.concepts[0]!.forms, schema.members.size]).toEqual([2, 2, 4]);
  });

  test('is not misled by numbered names or by the order of fields', () => {
    const labels = ['Prénom', 'Surname', 'E-mail', 'Street', 'City', 'Postcode'];
    const forms = Array.from({ length: 12 }, (_, shop) =>
      form(`shop${shop}-`, ...labels.map((_, row) => ({ label: labels[(row + shop) % 6], name: `f${shop}_${row}` }))),
    );
    expect(buildSchema(forms).concepts.map(({ forms }) => forms)).toEqual(labels.map(() => 12));
  });

  test('obeys verdicts, and the later of two that contradict each other', () => {
    const verdicts: ConceptVerdict[] = [
      { left: 'b3', right: 'c2', verdict: 'REJECTED' },
      { left: 'b3', right: 'c2', verdict: 'ACCEPTED' },
      { left: 'a0', right: 'b1', verdict: 'REJECTED' },
      { left: 'a1', right: 'a2', verdict: 'ACCEPTED' },
    ];
    const schema = buildSchema(FORMS, { verdicts });
    expect([together(schema, 'b3', 'c2'), together(schema, 'a0', 'b1'), together(schema, 'a2', 'c1')]).toEqual([
      true,
      false,
      true,
    ]);
  });

  test('moves a field into and out of a concept by verdict', () => {
    const previous = buildSchema(FORMS);
    const [colour, email] = [previous.members.get('b3')!, previous.members.get('a1')!];
    const verdicts: ConceptVerdict[] = [
      { field: 'c2', concept: colour, verdict: 'ACCEPTED' },
      { field: 'c1', concept: email, verdict: 'REJECTED' },
    ];
    const { members, successors } = buildSchema(FORMS, { previous, verdicts });
    expect([members.get('c2'), members.get('a1')]).toEqual([colour, email]);
    expect(members.get('c1')).not.toBe(email);
    expect(successors.get(previous.members.get('c2')!)).toBe(colour);
  });

  test('keeps ids when forms are added, reordered and typed anew', () => {
    const previous = buildSchema(FORMS);
    const typed = FORMS.map((old) => ({
      ...old,
      fields: old.fields.map((field) => ({ ...field, type: /mail/.test(field.label!) ? 'email' : null })),
    }));
    const { members } = buildSchema([form('d', 'Family name', 'Age'), ...typed.reverse()], { previous });
    for (const [field, concept] of previous.members) expect(members.get(field)).toBe(concept);
    expect(members.get('d0')).toBe(members.get('a0'));
  });

  test('keeps a merged concept and its name, and lets it draw fields like either half', () => {
    const first = buildSchema(FORMS);
    const [id, lost] = [first.members.get('b3')!, first.members.get('c2')!];
    const merged = conceptOf({ id, name: 'paint', curated: true }, new Set(['b3', 'c2']), FORMS);
    const concepts = [merged, ...first.concepts.filter((concept) => ![id, lost].includes(concept.id))];
    const added = [form('d', 'Colour'), form('e', 'Finish')];
    expect([...joinForms(concepts, added).members.values()]).toEqual([id, id]);
    const rebuilt = buildSchema([...FORMS, ...added], { previous: { concepts, members: first.members.set('c2', id) } });
    expect(conceptWith(rebuilt, 'e0')).toMatchObject({ id, name: 'paint', forms: 4, synonyms: ['Colour', 'Finish'] });
  });

  test('keeps a split', () => {
    const first = buildSchema(FORMS);
    const id = first.members.get('a0')!;
    const halves = [
      conceptOf({ id, name: 'guest', curated: true }, new Set(['a0', 'b1']), FORMS),
      conceptOf({ id: 'new', name: 'host', curated: true }, new Set(['c0']), FORMS),
    ];
    const concepts = [...halves, ...first.concepts.filter((concept) => concept.id !== id)];
    const { members } = buildSchema(FORMS, { previous: { concepts, members: first.members.set('c0', 'new') } });
    expect(['a0', 'b1', 'c0'].map((field) => members.get(field))).toEqual([id, id, 'new']);
  });

  const someForms = fc
    .array(someForm, { minLength: 1, maxLength: 6 })
    .map((forms) => forms.map((fields, index) => form(`s${index}-`, ...fields)));

  test('never puts two questions of one form together, however the forms arrive', () => {
    const property = fc.property(someForms, (forms) => {
      const first = buildSchema(forms.slice(0, 2));
      const joined = new Map([...first.members, ...joinForms(first.concepts, forms.slice(2)).members]);
      for (const members of [joined, buildSchema(forms, { previous: first }).members]) {
        for (const { fields } of forms) {
          const concepts = questionsOf(fields).flatMap((question) => members.get(question.fields[0]!.id) ?? []);
          expect(new Set(concepts).size).toBe(concepts.length);
        }
      }
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test('obeys any verdicts that agree with each other', () => {
    const property = fc.property(
      someForms,
      fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 8 }),
      (forms, picks) => {
        const ids = forms.flatMap(({ fields }) => questionsOf(fields).map((question) => question.fields[0]!.id));
        const verdicts = picks.map(([a, b]) => {
          const [i, j] = [a % ids.length, b % ids.length];
          return {
            left: ids[i]!,
            right: ids[j]!,
            verdict: i % 3 === j % 3 ? ('ACCEPTED' as const) : ('REJECTED' as const),
          };
        });
        const schema = buildSchema(forms, { verdicts, previous: buildSchema(forms) });
        for (const { left, right, verdict } of verdicts) {
          if (verdict === 'ACCEPTED' || schema.members.has(left))
            expect(together(schema, left, right)).toBe(verdict === 'ACCEPTED');
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

test('new forms join stored concepts, and only those change', () => {
  const schema = buildSchema(FORMS);
  const { changed, members, forms } = joinForms(
    JSON.parse(JSON.stringify(schema.concepts)),
    [form('d', 'Family name', 'Age')],
    () => 'new',
  );
  expect([forms, ...members.values()]).toEqual([1, schema.members.get('a0'), 'new']);
  expect(changed).toMatchObject([
    { name: 'Last name', forms: 4, synonyms: ['Surname', 'Family name'] },
    { name: 'Age', forms: 1 },
  ]);
});

test('a schema is exported as JSON Schema, with a key of its own for each concept', () => {
  const schema = buildSchema([...FORMS, form('d', { label: 'constructor', kind: 'checkbox' }, 'Email', 'Email')]);
  const { properties } = jsonSchemaOf(schema) as any;
  expect(Object.keys(properties)).toHaveLength(schema.concepts.length);
  expect(properties.constructor.type).toBe('boolean');
  expect(properties.cabin).toMatchObject({
    type: 'string',
    examples: ['Economy', 'Business', 'First'],
    'x-coverage': 0.5,
  });
  expect(Object.keys((jsonSchemaOf(schema, { minCoverage: 0.7 }) as any).properties)).toEqual(['email', 'last-name']);
});

test('a name of one letter is a part of a date only where the label allows it', () => {
  const nameOf = (label: string) => buildSchema([form('a', { label, name: 'd' })]).concepts[0]!.name;
  expect([nameOf('To'), nameOf('Date of birth')]).toEqual(['To', 'Date of birth (day)']);
});
