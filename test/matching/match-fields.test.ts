import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { assign } from '../../src/matching/assign.js';
import { correspondencesToCsv } from '../../src/matching/correspondences-csv.js';
import { fieldListSchema } from '../../src/matching/field-list.js';
import type { Field } from '../../src/matching/field.js';
import { matchFields, type Correspondence } from '../../src/matching/match-fields.js';
import { matchOptions } from '../../src/matching/match-options.js';
import { probabilitiesOf } from '../../src/matching/scores.js';
import { DAYS, MONTHS, YEARS, labelled, someForm } from './fields.js';

const pairsOf = (matches: Correspondence[]) =>
  matches
    .filter(({ assigned }) => assigned)
    .map(({ left, right }) => `${left.label ?? left.name} = ${right.label ?? right.name}`);

describe('matchFields', () => {
  test('matches synonyms in any order, and leaves the rest alone', () => {
    const left = labelled('Surname', 'ZIP', 'Cell phone', 'Shoe size');
    const right = labelled('Mobile number', 'First name', 'Last name', 'Postcode');
    expect(pairsOf(matchFields(left, right))).toEqual([
      'Surname = Last name',
      'ZIP = Postcode',
      'Cell phone = Mobile number',
    ]);
  });

  test('matches across languages, and reads glued names', () => {
    expect(pairsOf(matchFields(labelled('Vorname', '郵便番号'), labelled('Código postal', 'Prénom')))).toEqual([
      'Vorname = Prénom',
      '郵便番号 = Código postal',
    ]);
    const names = [{ name: 'ctl00$txtLASTNAME' }, { name: 'HOMEPHONENO' }];
    expect(pairsOf(matchFields(names, labelled('Telephone', 'Family name')))).toHaveLength(2);
  });

  test('matches a date with its day, month and year, from either side', () => {
    const whole = labelled('Departure date', 'Return date');
    const parts = ['depart', 'return'].flatMap((leg) => [
      { name: `${leg}Day`, options: DAYS },
      { name: `${leg}Month`, options: MONTHS },
      { name: `${leg}Year`, options: YEARS },
    ]);
    const wanted = parts.map(({ name }, index) => `${whole[Math.floor(index / 3)]!.label} = ${name}`);
    expect(pairsOf(matchFields(whole, parts)).sort()).toEqual(wanted.sort());
    expect(matchFields(parts, whole)).toHaveLength(6);
  });

  test('matches a full name with its parts', () => {
    expect(
      pairsOf(matchFields(labelled('Full name', 'Email'), labelled('First name', 'Last name', 'E-mail'))).sort(),
    ).toEqual(['Email = E-mail', 'Full name = First name', 'Full name = Last name']);
  });

  const radios = (name: string, ...labels: string[]): Field[] =>
    labels.map((label) => ({ kind: 'radio', name, group: 'Gender', label }));

  test('matches a list with each radio of a set, and two sets option by option', () => {
    const matches = matchFields([{ label: 'Sex', options: ['F', 'M'] }], radios('g', 'Male', 'Female'));
    expect(matches.map(({ options }) => options.map(({ left, right }) => left.text + right.text))).toEqual([
      ['MMale'],
      ['FFemale'],
    ]);
    expect(pairsOf(matchFields(radios('a', 'Woman', 'Man'), radios('b', 'Male', 'Female')))).toEqual([
      'Woman = Female',
      'Man = Male',
    ]);
  });

  test('gives the top k partners of each field with their evidence', () => {
    const matches = matchFields(labelled('Phone'), labelled('City', 'Work phone', 'Telephone'), { top: 2 });
    expect(matches.map(({ right, assigned }) => [right.label, assigned])).toEqual([
      ['Telephone', true],
      ['Work phone', false],
    ]);
    expect(matches[0]!.evidence).toContainEqual({ name: 'label', value: 1 });
  });

  test('lets verdicts outrank the scores, and the last one count', () => {
    const [left, right] = [labelled('Email', 'Colour'), labelled('E-mail', 'Backup email', 'Finish')];
    const verdicts = [
      { left: left[0]!, right: right[0]!, verdict: 'ACCEPTED' as const },
      { left: left[0]!, right: right[0]!, verdict: 'REJECTED' as const },
      { left: left[1]!, right: right[2]!, verdict: 'ACCEPTED' as const },
    ];
    const matches = matchFields(left, right, { verdicts });
    expect(pairsOf(matches)).toEqual(['Email = Backup email', 'Colour = Finish']);
    expect(matches.filter(({ verdict }) => verdict).map(({ verdict, score }) => [verdict, score])).toEqual([
      ['REJECTED', 0],
      ['ACCEPTED', 1],
    ]);
  });

  test('refuses a verdict on a foreign field, and forms past the limit', () => {
    const verdicts = [{ left: {}, right: {}, verdict: 'ACCEPTED' as const }];
    expect(() => matchFields(labelled('A'), labelled('B'), { verdicts })).toThrow(/not on its side/);
    expect(() =>
      matchFields(
        Array.from({ length: 2001 }, () => ({})),
        [],
      ),
    ).toThrow(/2,000 fields/);
  });

  test('matches a form with its copy place by place, though its fields are alike', () => {
    const form = () => Array.from({ length: 12 }, (_, id) => ({ id, label: 'Quantity' }));
    expect(matchFields(form(), form()).map(({ left, right }) => [left.id, right.id])).toEqual(
      form().map(({ id }) => [id, id]),
    );
  });

  test('gives probabilities, never a rejected pair, and always an accepted one', () => {
    const verdict = fc.tuple(fc.nat(), fc.nat(), fc.constantFrom('ACCEPTED' as const, 'REJECTED' as const));
    const property = fc.property(someForm, someForm, fc.array(verdict, { maxLength: 3 }), (left, right, picks) => {
      const verdicts = picks.map(([i, j, verdict]) => ({
        left: left[i % left.length]!,
        right: right[j % right.length]!,
        verdict,
      }));
      const matches = matchFields(left, right, { top: 2, verdicts });
      for (const { score } of matches) expect(score >= 0 && score <= 1).toBe(true);
      for (const { left, right } of verdicts) {
        const isOnPair = (other: { left: Field; right: Field }) => other.left === left && other.right === right;
        expect(matches.filter(isOnPair).map(({ assigned }) => assigned)).toEqual([
          verdicts.findLast(isOnPair)!.verdict === 'ACCEPTED',
        ]);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('the assignment is the best as a whole, not the greedy one', () => {
  expect(assign(Float64Array.of(5, 4, -1, 4, -1, -1), 3).sort()).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('probabilities are exact where one field has rivals', () => {
  expect([...probabilitiesOf(Float64Array.of(6, 3), 2)]).toEqual([expect.closeTo(0.6), expect.closeTo(0.3)]);
  expect([...probabilitiesOf(Float64Array.of(6, 3), 1)]).toEqual([expect.closeTo(0.6), expect.closeTo(0.3)]);
});

test.each([
  [
    'codes of states',
    ['CA', 'WA', 'NY'],
    ['New York', 'California', 'Washington'],
    ['California', 'Washington', 'New York'],
  ],
  [
    'codes that countries share',
    ['WA', 'NSW', 'QLD'],
    ['Washington', 'Western Australia', 'Queensland', 'Victoria'],
    ['Western Australia', 'Queensland'],
  ],
  ['months', ['03', '12'], MONTHS, ['March', 'December']],
  [
    'countries',
    ['Deutschland', 'USA', 'FR'],
    ['France', 'Germany', 'United States'],
    ['Germany', 'United States', 'France'],
  ],
  ['years', ['31', '30'], YEARS, ['2031', '2030']],
  ['a value against a text', ['Y'], [{ value: 'Y', text: 'Economy' }], ['Economy']],
  ['nothing by numbered values', [{ value: '1', text: 'Red' }], [{ value: '1', text: 'Large' }], []],
  ['no prompts', ['Please select', 'Tea'], ['Please select', 'TEA'], ['TEA']],
])('options match: %s', (_, left, right, wanted) => {
  expect(matchOptions({ options: left }, { options: right }).map(({ right }) => right.text)).toEqual(wanted);
});

test('CSV holds no formula', () => {
  const csv = correspondencesToCsv(matchFields([{ id: 'a', label: '=Email' }], [{ id: 'b', label: 'Email' }]));
  expect(csv.split('\n')[1]).toMatch(/^a,,'=Email,b,,Email,0\.9\d*,true,/);
});

test.each(['values', 'options'])('a listed field may give its options as "%s"', (key) => {
  expect(fieldListSchema.parse([{ [key]: ['CA', 'NY'] }])[0]!.options).toEqual(['CA', 'NY']);
});
