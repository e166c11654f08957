// The lines of exported files, made in a thread.
import { foldAnswers } from '../../catalog/corrections/fold-answers.js';
import type { StoredPage } from '../../catalog/pages/read-stored-pages.js';
import { groupBy } from '../../common/collections.js';
import { explainCandidates } from '../../labels/explain.js';
import { sameLabel } from '../../labels/same-label.js';
import type { Answer } from '../../labels/types.js';
import { goldFieldsOf } from '../../pipeline/gold.js';
import { openModel, type ModelFile } from '../../registry/model-files.js';
import { decodeSnapshot } from '../../snapshot/format.js';
import { reportedFields } from '../../snapshot/reported-fields.js';

function answersOn({ forms }: StoredPage): Map<string, Answer> {
  const byField = groupBy(
    forms.flatMap((form) => form.corrections),
    (correction) => correction.fingerprint,
  );
  return new Map([...byField].map(([field, said]) => [field, foldAnswers(said.map(({ answer }) => answer))]));
}

function toLines(records: object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** A line of gold for each page with corrections. */
export function goldLines(pages: StoredPage[]): string {
  return toLines(
    pages.flatMap((page) => {
      const snapshot = decodeSnapshot(page.snapshot);
      const fields = goldFieldsOf(snapshot, answersOn(page));
      const names = { page: page.url ?? (page.name || undefined), key: page.key ?? undefined, site: page.site };
      return fields.length > 0 ? { ...names, fields, snapshot } : [];
    }),
  );
}

/** A line for each field, with its candidates. Where a person gave its label, each says whether it is that label. */
export function candidateLines({ pages, model }: { pages: StoredPage[]; model: ModelFile }): string {
  return toLines(
    pages.flatMap((page) => {
      const snapshot = decodeSnapshot(page.snapshot);
      const explained = explainCandidates(snapshot, openModel<'LABELS'>(model).data);
      const answers = answersOn(page);
      return reportedFields(snapshot).map(({ field: { fingerprint, xpath, name, kind } }) => {
        const answer = answers.get(fingerprint) ?? {};
        const candidates = (explained.get(fingerprint) ?? []).map(({ text, box, score, features }) => ({
          text,
          score,
          right: isLabel(text, answer),
          box,
          features: Object.fromEntries(features.map((feature) => [feature.name, feature.value])),
        }));
        return { page: page.name, site: page.site, fingerprint, xpath, name, kind, label: answer.label, candidates };
      });
    }),
  );
}

function isLabel(text: string | null, { label, accept = [] }: Answer): boolean | undefined {
  if (label === undefined) return undefined;
  return text === null || label === null ? text === label : [label, ...accept].some((right) => sameLabel(right, text));
}
