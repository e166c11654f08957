import { contrasts, sidesOf } from './contrasts.js';
import { meaningsOf } from './match-options.js';
import { wholeAndPartLikeness } from './parts.js';
import { discountShared, profilesOf, spellingOf, type Profile } from './profile.js';
import type { Question } from './questions.js';
import { dotProducts, unit, type Vector } from './vectors.js';

export const EVIDENCE = [
  'meaning',
  'label',
  'name',
  'spelling',
  'values',
  'type',
  'kind',
  'contrast',
  'repetition',
  'position',
  'neighbours',
] as const;
export type EvidenceName = (typeof EVIDENCE)[number];

/** The evidence for every pair of two forms' questions. Each table runs row by row, with values from -1 to 1. */
export interface Comparison {
  left: Profile[];
  right: Profile[];
  tables: Record<EvidenceName, Float32Array>;
}

export function compare(leftQuestions: Question[], rightQuestions: Question[]): Comparison {
  const [left, right] = [profilesOf(leftQuestions), profilesOf(rightQuestions)];
  const cosines = (vectorsOf: (side: Profile[]) => Vector[]): Float32Array =>
    dotProducts(vectorsOf(left), vectorsOf(right));
  const tabulate = (measure: (i: number, j: number) => number): Float32Array =>
    new Float32Array(left.length * right.length).map((_, at) =>
      measure(Math.floor(at / right.length), at % right.length),
    );
  const asParts = wholeAndPartLikeness(left, right);
  const meaning = cosines((side) => side.map((profile) => profile.meaning)).map((own, at) =>
    Math.max(own, asParts[at]!),
  );
  const meaningAt = (i: number, j: number): number => (left[i] && right[j] ? meaning[i * right.length + j]! : 0);
  const [leftSides, rightSides] = [left, right].map((side) => side.map(({ meaning }) => sidesOf(meaning)));
  const [leftRepeats, rightRepeats] = [repetitionsOf(left), repetitionsOf(right)];
  const tables = {
    meaning,
    label: cosines((side) => side.map((profile) => profile.label)),
    name: cosines((side) => side.map((profile) => profile.name)),
    spelling: cosines((side) => discountShared(side.map(({ question }) => spellingOf(question))).map(unit)),
    values: cosines((side) => side.map(valuesOf)),
    type: tabulate((i, j) => typeAgreement(left[i]!, right[j]!)),
    kind: tabulate((i, j) => (asParts[i * right.length + j] ? 0 : kindAgreement(kindOf(left[i]!), kindOf(right[j]!)))),
    contrast: tabulate((i, j) => (contrasts(leftSides![i]!, rightSides![j]!) ? -1 : 0)),
    repetition: tabulate((i, j) => -Math.abs(leftRepeats[i]! - rightRepeats[j]!)),
    position: tabulate((i, j) => 1 - Math.abs((i + 0.5) / left.length - (j + 0.5) / right.length)),
    neighbours: tabulate((i, j) => (meaningAt(i - 1, j - 1) + meaningAt(i + 1, j + 1)) / 2),
  };
  return { left, right, tables };
}

/** How far each question only repeats an earlier one of its form, as a second address does. */
function repetitionsOf(side: Profile[]): number[] {
  const meanings = side.map(({ meaning }) => meaning);
  const cosines = dotProducts(meanings, meanings);
  return side.map((_, row) => Math.max(0, ...cosines.subarray(row * side.length, row * side.length + row)) ** 4);
}

function valuesOf({ question, valueKind }: Profile): Vector {
  return unit(new Map(meaningsOf(question.options, valueKind).map((value) => [value, 1])));
}

/** By what the options are lists of, or else by the fields' types. */
function typeAgreement(a: Profile, b: Profile): number {
  if (a.valueKind && b.valueKind) return a.valueKind === b.valueKind ? 1 : -1;
  const [one, other] = [a.question, b.question];
  if (!isTelling(one.type) || !isTelling(other.type)) return 0;
  return (one.type === other.type ? 1 : -1) * one.typeConfidence * other.typeConfidence;
}

/** Types such as `other-text` hold whatever no other type does. */
export function isTelling(type: string | null): type is string {
  return type !== null && !/^other-|^search-category-refinement$/.test(type);
}

const FAMILIES = new Map(
  Object.entries({
    select: 'list',
    radio: 'list',
    checkbox: 'tick',
    password: 'secret',
    textarea: 'prose',
    file: 'file',
  }),
);

/** How far two families of controls are from asking the same thing; 1 unless listed. */
const DISTANCES = new Map(
  Object.entries({ 'line list': 0.3, 'line prose': 0.4, 'line secret': 0.6, 'list tick': 0.5 }),
);

/** A choice of yes or no does a checkbox's job. */
function kindOf({ question, valueKind }: Profile): string {
  return valueKind === 'yes-no' ? 'checkbox' : question.kind;
}

export function familyOf(kind: string): string {
  return FAMILIES.get(kind) ?? 'line';
}

export function kindAgreement(a: string, b: string): number {
  if (a === b) return 0;
  const [one, other] = [familyOf(a), familyOf(b)];
  return one === other ? 0 : -(DISTANCES.get(`${one} ${other}`) ?? DISTANCES.get(`${other} ${one}`) ?? 1);
}
