import { differs, foldAnswers, type Aspect } from '../../catalog/corrections/fold-answers.js';
import type { StoredForm, StoredPage } from '../../catalog/pages/read-stored-pages.js';
import { groupBy } from '../../common/collections.js';
import type { Judgement } from '../../common/metrics.js';
import type { Answer, Example } from '../../labels/types.js';
import { CORRECTIONS_SLICE } from '../../registry/evidence.js';
import { decodeSnapshot } from '../../snapshot/format.js';
import { reportedFields } from '../../snapshot/reported-fields.js';
import type { Snapshot } from '../../snapshot/types.js';
import { formKey } from './form-key.js';
import type { GivenAnswer, OpenSource } from './learner.js';

export interface FormSource extends OpenSource {
  page: StoredPage;
  fingerprint: string;
  /** The fingerprints of its fields. */
  fields: string[];
  /** What people said. */
  answers: Map<string, Answer>;
  /** The answers that can judge fairly: all of a wholly known form's, imported gold, and the author's own links. */
  fair: Map<string, Answer>;
}

/** What a kind of model answers about a field. */
export interface Question {
  /** The first is the main one: a form is wholly known when every field has it. */
  aspects: [Aspect, ...Aspect[]];
  declaredAnswers(snapshot: Snapshot): Map<string, Answer>;
}

let lastDecoded: { page: StoredPage; snapshot: Snapshot } | undefined;

/** A snapshot takes far more memory than its bytes, so only the one in use is kept decoded. */
function snapshotOf(page: StoredPage): Snapshot {
  if (lastDecoded?.page !== page) lastDecoded = { page, snapshot: decodeSnapshot(page.snapshot) };
  return lastDecoded.snapshot;
}

export function openForms(page: StoredPage, question: Question): FormSource[] {
  const snapshot = snapshotOf(page);
  const fieldsOf = groupBy(reportedFields(snapshot), ({ field }) => snapshot.forms[field.form]!.fingerprint);
  const declared = question.declaredAnswers(snapshot);
  return page.forms.flatMap((form) => {
    const reported = fieldsOf.get(form.fingerprint);
    if (!reported) return [];
    const fields = reported.map(({ field }) => field.fingerprint);
    const { name, site } = page;
    const identity = { id: form.id, key: formKey(reported), name, site, page, fingerprint: form.fingerprint };
    return { ...identity, fields, ...knowledgeOf(form, fields, declared, question.aspects) };
  });
}

type Knowledge = Omit<FormSource, 'id' | 'key' | 'name' | 'site' | 'page' | 'fingerprint' | 'fields'>;

function knowledgeOf(
  form: StoredForm,
  fields: string[],
  declared: Map<string, Answer>,
  aspects: Question['aspects'],
): Knowledge {
  const [main] = aspects;
  const present = new Set(fields);
  const corrections = form.corrections.filter(
    ({ fingerprint, answer }) => present.has(fingerprint) && differs(answer, {}, aspects),
  );
  const correctionsOf = groupBy(corrections, (correction) => correction.fingerprint);
  const answers = new Map<string, Answer>();
  const known = new Map<string, Answer>();
  for (const field of fields) {
    const said = correctionsOf.get(field)?.map((correction) => correction.answer) ?? [];
    if (said.length > 0) answers.set(field, foldAnswers(said));
    if (said.length > 0 || declared.has(field)) known.set(field, foldAnswers([declared.get(field) ?? {}, ...said]));
  }

  const whole = fields.every((field) => known.get(field)?.[main] !== undefined);
  const isFair = (field: string): boolean =>
    (correctionsOf.get(field) ?? []).every(({ imported, answer }) => imported || answer[main] === undefined);
  const fair = new Map([...known].filter(([field, answer]) => answer[main] !== undefined && (whole || isFair(field))));
  const review =
    answers.size > 0
      ? JSON.stringify(
          fields.map((field) => answers.get(field)),
          aspects,
        )
      : '';
  return {
    answers,
    fair,
    review,
    known: known.size,
    representative: fair.size,
    corrected: corrections.some(({ imported, answer, previous }) => !imported && differs(answer, previous, aspects)),
    correctionIds: corrections.map((correction) => correction.id),
  };
}

export interface PageExample extends Example {
  sources: FormSource[];
}

/** One example for each snapshot, with what people said of the given forms. */
export function examplesOf(sources: FormSource[]): PageExample[] {
  return [...groupBy(sources, (source) => source.page)].map(([page, sources]) => ({
    get snapshot() {
      return snapshotOf(page);
    },
    site: page.site,
    answers: new Map(sources.flatMap((source) => [...source.answers])),
    forms: sources.map((source) => source.fingerprint),
    sources,
  }));
}

/** Judges an example's fair answers in their own slices and by kind of field, and the rest as corrections. */
export function judgeFairly(
  example: PageExample,
  headline: string,
  judge: (example: Example) => Judgement[],
): Judgement[] {
  const fair = new Map(example.sources.flatMap((source) => [...source.fair]));
  const singledOut = new Map([...example.answers].filter(([field]) => !fair.has(field)));
  const corrections = judge({ ...example, answers: singledOut }).filter(({ slices }) => slices.includes(headline));
  const kinds = new Map(reportedFields(example.snapshot).map(({ field }) => [field.fingerprint, field.kind]));
  const withKindOfField = ({ slices, ...judgement }: Judgement): Judgement => ({
    ...judgement,
    slices: slices.includes(headline) ? [...slices, `${headline}/${kinds.get(judgement.item)}`] : slices,
  });
  return [
    ...judge({ ...example, answers: fair }).map(withKindOfField),
    ...corrections.map((judgement) => ({ ...judgement, slices: [CORRECTIONS_SLICE] })),
  ];
}

/** What a model gives for one aspect of each field, with the verdict of the judgement in the slice of that name. */
export function givenAnswers(
  example: PageExample,
  aspect: Aspect,
  judgements: Judgement[],
  answerFor: (field: string) => string | null,
): GivenAnswer[] {
  const judged = judgements.filter(({ slices }) => slices.includes(aspect));
  const verdicts = new Map(judged.map(({ item, wanted, right }) => [item, { wanted, right }]));
  return example.sources.flatMap(({ id: sourceId, fields }) =>
    fields.map((item) => ({ sourceId, item, aspect, given: answerFor(item), verdict: verdicts.get(item) })),
  );
}
