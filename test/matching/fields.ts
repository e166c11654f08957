import fc from 'fast-check';
import type { Field } from '../../src/matching/field.js';

export const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));
export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const YEARS = ['2030', '2031', '2032'];

export function labelled(...labels: string[]): Field[] {
  return labels.map((label) => ({ label }));
}

const text = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom(
      'Email',
      'E-mail',
      'Phone',
      'Date',
      'Day',
      'Month',
      'Name',
      'First name',
      '__proto__',
      'constructor',
    ),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);

export const someForm: fc.Arbitrary<Field[]> = fc.array(
  fc.record(
    {
      label: text,
      name: text,
      kind: fc.constantFrom('text', 'select', 'radio', 'checkbox'),
      options: fc.array(text, { maxLength: 3 }),
    },
    { requiredKeys: [], noNullPrototype: true },
  ),
  { minLength: 1, maxLength: 8 },
);
