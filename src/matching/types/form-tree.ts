import { countBy } from '../../common/collections.js';
import { wordsOf, wordsOfName } from '../../labels/words.js';
import type { CrfNode } from '../../trees/crf/types.js';
import { questionsOf, type Question } from '../questions.js';
import { termsOfText } from '../terms/terms-of.js';
import type { FormOutline, OutlineField } from './outline.js';
import { Features, readQuestion, sizeOf, type Reading } from './own-features.js';

/** A form as the XCRF sees it. */
export interface FormTree<F extends OutlineField = OutlineField> {
  nodes: CrfNode[];
  /** The questions, each with the index of its node. */
  leaves: { question: Question<F>; node: number }[];
}

export function formTreeOf<F extends OutlineField>(outline: FormOutline<F>): FormTree<F> {
  const questions = questionsOf(outline.fields);
  const readings = questions.map(readQuestion);
  const form = readForm(outline, questions, readings);
  addContext(questions, readings, form, outline.lang ?? '');
  const nodes: CrfNode[] = [{ parent: -1, kind: 'form', features: form.features.names, values: form.features.values }];
  const leaves = questions.map((question, index) => {
    const { names, values } = readings[index]!.features;
    nodes.push({ parent: 0, kind: 'field', features: names, values });
    return { question, node: nodes.length - 1 };
  });
  return { nodes, leaves };
}

interface FormReading {
  features: Features;
  /** How many of its questions have each term. */
  terms: Map<string, number>;
  /** The words of its buttons, its action and its names. */
  words: string[];
  /** Its size and its count of passwords. */
  shape: string;
}

function readForm({ form }: FormOutline, questions: Question[], readings: Reading[]): FormReading {
  const buttons = (form?.submits ?? [])
    .slice(0, 3)
    .map(({ text }) => text.slice(0, 40))
    .join(' ');
  const action = form?.action?.replace(/^\w+:\/\/[^/]*|[?#].*/g, '').slice(-40);
  const names = wordsOfName([form?.name, form?.id, action].map((text) => text?.slice(0, 60) ?? '').join(' '));
  const words = [...wordsOf(buttons), ...names, ...termsOfText(buttons).map(({ text }) => text)];
  const terms = countBy(
    readings.flatMap((reading) => reading.terms),
    (term) => term,
  );
  const passwords = questions.filter(({ kind }) => kind === 'password').length;
  const shape = `${sizeOf(questions.length)} ${Math.min(2, passwords)}`;
  const features = new Features();
  features.add(`form ${shape}`);
  features.add(`form method ${form?.method}`);
  features.addSet('form word', words, 2);
  features.addSet('form term', terms.keys(), 2);
  features.addSet(
    'form kind',
    questions.map(({ kind }) => kind),
  );
  return { features, terms, words, shape };
}

/** What is asked this near changes what a field is: "Address" beside "House number" is a street. */
const REACH = 4;

function addContext(questions: Question<OutlineField>[], readings: Reading[], form: FormReading, lang: string): void {
  const heads = countBy(readings, ({ head }) => head);
  const seen = new Map<string, number>();
  for (const [index, { features, head }] of readings.entries()) {
    const { kind } = questions[index]!;
    const [before, after] = [readings[index - 1], readings[index + 1]];
    const rank = seen.get(head) ?? 0;
    seen.set(head, rank + 1);
    features.add(`rank ${head} ${Math.min(2, rank)} of ${Math.min(3, heads.get(head)!)}`, 0.7);
    features.addSet('before', before?.terms ?? ['^'], 0.5);
    features.addSet('after', after?.terms ?? ['$'], 0.5);
    features.add(`before ${before?.head} ${head}`, 0.5);
    features.add(`after ${head} ${after?.head}`, 0.5);
    features.add(`kinds ${questions[index - 1]?.kind} ${kind}`, 0.5);
    features.add(`kinds after ${kind} ${questions[index + 1]?.kind}`, 0.5);
    features.add(`in ${form.shape} ${kind}`, 0.5);
    features.addSet('fw', form.words, 0.7);
    features.add(`lang ${lang.slice(0, 2).toLowerCase()} ${head}`, 0.5);
    const near = readings
      .slice(Math.max(0, index - REACH), index + REACH + 1)
      .filter((other) => other.features !== features);
    for (const other of new Set(near.map((reading) => reading.head))) features.add(`with ${other} ${head}`, 0.4);
    features.addSet(
      'near',
      near.flatMap((reading) => reading.terms),
      0.7,
    );
    features.add(
      `line ${isOnLineOf(questions[index - 1], questions[index])} ${isOnLineOf(questions[index], questions[index + 1])} ${head}`,
      0.4,
    );
  }
}

function isOnLineOf(one?: Question<OutlineField>, other?: Question<OutlineField>): boolean {
  const [a, b] = [one?.fields[0]!.box, other?.fields[0]!.box];
  return a !== undefined && b !== undefined && Math.abs(a.y - b.y) < a.height / 2;
}
