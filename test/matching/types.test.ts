import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { summarise } from '../../src/common/metrics.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { judgeTypes } from '../../src/matching/types/judge.js';
import { typeModelSchema, typesOf, type TypeModel } from '../../src/matching/types/model.js';
import { trainTypes, type TypeExample } from '../../src/matching/types/train.js';
import { typeSnapshot } from '../../src/matching/types/type-snapshot.js';
import { withTypes } from '../../src/matching/types/with-types.js';
import { analyse, type FormModels } from '../../src/pipeline/analyse.js';
import { chooseModels } from '../../src/pipeline/choose-models.js';
import { Renderer } from '../../src/render/renderer.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import { labelled } from './fields.js';

const renderer = new Renderer({});
let generic: FormModels;
let checkout: FormModels;

async function modelsOf(domain: string): Promise<FormModels> {
  const { labels, types } = await chooseModels({ domain });
  return { labels: labels.data, types: types.data };
}

beforeAll(async () => {
  [generic, checkout] = [await modelsOf('generic'), await modelsOf('checkout')];
});
afterAll(() => renderer.close());

/** Each row is a label, then optionally a kind after `/` and a mark after `=`. The names say nothing. */
function formOf(rows: string[], button = 'Go'): string {
  const fields = rows.map((row, index) => {
    const [label, kind = 'text'] = row.split('=')[0]!.split('/');
    const control =
      kind === 'textarea' ? `<textarea name="f${index}"></textarea>` : `<input type="${kind}" name="f${index}">`;
    return `<p><label>${label} ${control}</label></p>`;
  });
  return `<form method="post">${fields.join('')}<button>${button}</button></form>`;
}

async function exampleOf(rows: string[]): Promise<TypeExample> {
  const snapshot = await renderer.render({ html: formOf(rows) }, { explore: false });
  const marks = reportedFields(snapshot).flatMap(({ field }, index) => {
    const mark = rows[index]!.split('=')[1];
    return mark === undefined ? [] : [[field.fingerprint, { type: mark || null }] as const];
  });
  return { snapshot, site: rows.join(), answers: new Map(marks), mappings: labelSnapshot(snapshot, generic.labels) };
}

const typesFor = (model: TypeModel, ...labels: string[]) =>
  withTypes(labelled(...labels), model).map(({ type }) => type);

describe('the shipped models', () => {
  test('type a checkout form by its labels alone, with runners-up', async () => {
    const example = await exampleOf([
      'Vorname=given-name',
      'Nachname=family-name',
      'Straße=address-streetname',
      'Hausnummer=address-housenumber',
      'PLZ=postal-code',
      'Ort=address-level2',
      'Gutscheincode=',
    ]);
    const typings = typeSnapshot(example.snapshot, example.mappings, checkout.types);
    expect(summarise(judgeTypes(example, typings)).type).toMatchObject({ items: 7, wanted: 6, f1: 1 });
    for (const { confidence, runnersUp } of typings.values()) {
      expect(runnersUp.reduce((sum, other) => sum + other.confidence, confidence)).toBeLessThan(1.001);
    }
  });

  test('both know a payment card', () => {
    for (const { types } of [generic, checkout]) {
      expect(typesFor(types, 'Name on card', 'Card number', 'Expiry date', 'Security code')).toEqual([
        'cc-name',
        'cc-number',
        'cc-exp',
        'cc-csc',
      ]);
    }
  });

  test('give each form its purpose', async () => {
    const forms = [
      ['search', formOf(['Keywords'], 'Search')],
      ['search', formOf(['From', 'To', 'Departure date/date'], 'Show flights')],
      ['login', formOf(['Email', 'Password/password', 'Remember me/checkbox'], 'Sign in')],
      ['login', formOf(['Email'], 'Log in')],
      ['signup', formOf(['Email', 'Password/password'], 'Create account')],
      ['signup', formOf(['Benutzername', 'Passwort/password', 'Passwort wiederholen/password'], 'Weiter')],
      ['checkout', formOf(['Full name', 'Address', 'City', 'ZIP code'], 'Continue')],
      ['checkout', formOf(['Card number', 'Expiry', 'CVV'], 'Pay')],
      ['contact', formOf(['Name', 'Email', 'Message/textarea'], 'Send')],
      ['newsletter', formOf(['Your email/email'], 'Subscribe')],
      ['other', formOf(['Email'], 'Reset password')],
      ['other', formOf(['Quantity/number'], 'Add to basket')],
    ];
    const snapshot = await renderer.render({ html: forms.map(([, html]) => html).join('') }, { explore: false });
    expect(analyse(snapshot, generic).forms.map(({ purpose }) => purpose)).toEqual(forms.map(([purpose]) => purpose));
  });
});

describe("users' own types", () => {
  let examples: TypeExample[];
  let model: TypeModel;

  beforeAll(async () => {
    examples = await Promise.all([
      exampleOf(['From=origin', 'To=destination', 'Email']),
      exampleOf(['Leaving from=origin', 'Going to', 'Promo code']),
      exampleOf(['Origin', 'Destination=destination', 'Vexing harbour=__proto__']),
    ]);
    model = trainTypes(examples, { base: generic.types });
  });

  test('are learned from a few partly marked forms, and carry over to other wordings', () => {
    expect(typesFor(model, 'Flying from', 'Flying to')).toEqual(['origin', 'destination']);
    expect(typesOf(model)).toEqual(expect.arrayContaining(['origin', 'email']));
  });

  test('go with a marked label wherever it stands', () => {
    expect(typesFor(model, 'Surname', 'Vexing harbour', 'City')[1]).toBe('__proto__');
  });

  test('leave other fields to the base model, or without a type if there is none', () => {
    const labels = ['First name', 'Last name', 'Email', 'ZIP code'];
    expect(typesFor(model, ...labels)).toEqual(['given-name', 'family-name', 'email', 'postal-code']);
    expect(typesFor(trainTypes(examples), 'Origin', ...labels)).toEqual(['origin', null, null, null, null]);
  });

  test('overrule the base model, also where the mark is that there is no type', async () => {
    const corrected = trainTypes([await exampleOf(['Company=employer', 'Website=', 'Email'])], { base: generic.types });
    expect(typesFor(corrected, 'Company', 'Website', 'Email')).toEqual(['employer', null, 'email']);
  });

  test('give the same valid model each time', () => {
    expect(typeModelSchema.parse(JSON.parse(JSON.stringify(model)))).toEqual(
      trainTypes(examples, { base: generic.types }),
    );
  });

  test('need at least one mark', () => {
    expect(() => trainTypes([{ ...examples[0]!, answers: new Map() }])).toThrow(/No field of the examples has a type/);
  });
});
