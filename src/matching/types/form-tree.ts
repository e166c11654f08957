import { countBy, gather } from '../../common/collections.js';
import { wordsOf, wordsOfName } from '../../labels/words.js';
import type { CrfNode } from '../../trees/crf/types.js';
import { actionPathOf } from '../purpose.js';
import { questionsOf, type Question } from '../questions.js';
import { termsOfText } from '../terms/terms-of.js';
import { Features, sizeOf } from './features.js';
import type { FormOutline, OutlineField } from './outline.js';
import { readQuestion, type Reading } from './own-features.js';

/** A form as the XCRF sees it: a root over its questions, with a node between for those that share a caption. */
export interface FormTree<F extends OutlineField = OutlineField> {
  nodes: CrfNode[];
  /** The questions, each with the index of its node. */
  leaves: { question: Question<F>; node: number }[];
}

/** A node for each section would part fields that tell of each other, so sections mark the triangles that cross them. */
const TRIANGLES = { within: ['always'], across: ['always', 'new section'] };

export function formTreeOf<F extends OutlineField>(outline: FormOutline<F>): FormTree<F> {
  const questions = questionsOf(outline.fields);
  const readings = questions.map(readQuestion);
  const form = readForm(outline, questions, readings);
  addNeighbours(questions, readings);
  const nodes: CrfNode[] = [];
  const add = (kind: string, parent: number, { names, values }: Features, first: number): number => {
    const isAcross = questions[first]?.fields[0]!.section !== questions[first - 1]?.fields[0]!.section;
    return (
      nodes.push({ kind, parent, features: names, values, triangle: TRIANGLES[isAcross ? 'across' : 'within'] }) - 1
    );
  };
  const root = add('form', -1, form.features, 0);
  const leaves = gather(groupsOf(questions), (group) => {
    const isGroup = group.length > 1 && group.length < questions.length;
    const parent = isGroup ? add('group', root, readGroup(group.map((index) => readings[index]!)), group[0]!) : root;
    return group.map((index) => {
      const [question, { features, head }] = [questions[index]!, readings[index]!];
      features.add(`in ${form.shape} ${question.kind}`, 0.5);
      features.add(`language ${form.language} ${head}`, 0.5);
      features.addSet('in', form.words, 0.7);
      return { question, node: add('field', parent, features, index) };
    });
  });
  return { nodes, leaves };
}

/** The indexes of neighbours that share a caption. A question without one is alone. */
function groupsOf(questions: Question[]): number[][] {
  const groups: number[][] = [];
  for (const [index, { group }] of questions.entries()) {
    if (group && group === questions[index - 1]?.group) groups.at(-1)!.push(index);
    else groups.push([index]);
  }
  return groups;
}

function readGroup(members: Reading[]): Features {
  const features = new Features();
  features.addSet(
    'group-member',
    gather(members, ({ terms }) => terms),
    2,
  );
  features.add(`group-start ${members[0]!.head}`, 2);
  return features;
}

interface FormReading {
  features: Features;
  /** The words of its buttons, its action and its names. */
  words: string[];
  /** Its size and its count of passwords. */
  shape: string;
  language: string;
}

function readForm({ form, lang = '' }: FormOutline, questions: Question[], readings: Reading[]): FormReading {
  const buttons = (form?.submits ?? [])
    .slice(0, 3)
    .map(({ text }) => text.slice(0, 40))
    .join(' ');
  const names = [form?.name, form?.id, actionPathOf(form?.action)].map((text) => text?.slice(-40) ?? '');
  const words = [...wordsOf(buttons), ...gather(names, wordsOfName), ...termsOfText(buttons).map(({ text }) => text)];
  const passwords = questions.filter(({ kind }) => kind === 'password').length;
  const shape = `${sizeOf(questions.length)} ${Math.min(2, passwords)}`;
  const features = new Features();
  features.add(`form ${shape}`);
  features.add(`form-method ${form?.method}`);
  features.addSet('form-word', words, 2);
  features.addSet(
    'form-term',
    gather(readings, ({ terms }) => terms),
    2,
  );
  features.addSet(
    'form-kind',
    questions.map(({ kind }) => kind),
  );
  return { features, words, shape, language: lang.slice(0, 2).toLowerCase() };
}

/** What is asked this near changes what a field is: "Address" beside "House number" is a street. */
const REACH = 4;

function addNeighbours(questions: Question<OutlineField>[], readings: Reading[]): void {
  const heads = countBy(readings, ({ head }) => head);
  const seen = new Map<string, number>();
  for (const [index, reading] of readings.entries()) {
    const { features, head } = reading;
    const rank = seen.get(head) ?? 0;
    seen.set(head, rank + 1);
    features.add(`rank ${head} ${Math.min(2, rank)} of ${Math.min(3, heads.get(head)!)}`, 0.7);
    for (const [side, at] of [
      ['before', index - 1],
      ['after', index + 1],
    ] as const) {
      const [own, other] = [questions[index]!, questions[at]];
      features.addSet(side, readings[at]?.terms ?? ['nothing'], 0.5);
      features.add(`${side} ${readings[at]?.head} ${head}`, 0.5);
      features.add(`${side}-kind ${other?.kind} ${own.kind}`, 0.5);
      if (other && areOnOneLine(own, other)) features.add(`${side}-on-line ${head}`, 0.5);
    }
    const near = readings.slice(Math.max(0, index - REACH), index + REACH + 1).filter((other) => other !== reading);
    for (const other of new Set(near.map((one) => one.head))) features.add(`with ${other} ${head}`, 0.4);
    features.addSet(
      'near',
      gather(near, ({ terms }) => terms),
      0.7,
    );
  }
}

function areOnOneLine(one: Question<OutlineField>, other: Question<OutlineField>): boolean {
  const [a, b] = [one.fields[0]!.box, other.fields[0]!.box];
  return a !== undefined && b !== undefined && Math.abs(a.y - b.y) < a.height / 2;
}
