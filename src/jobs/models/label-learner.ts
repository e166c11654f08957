import type { StoredPage } from '../../catalog/pages/read-stored-pages.js';
import { declaredAnswers, judgeLabels } from '../../labels/judge.js';
import { labelSnapshot } from '../../labels/label-snapshot.js';
import type { LabelModel } from '../../labels/model.js';
import { trainLabels } from '../../labels/train.js';
import type { LabelAlgorithm } from '../../labels/types.js';
import { examplesOf, givenAnswers, judgeFairly, openForms, type FormSource } from './form-sources.js';
import type { Learner } from './learner.js';

const headline = 'label';

export const labelLearner: Learner<StoredPage, FormSource, LabelModel> = {
  headline,

  open: (page) => openForms(page, { aspects: ['label', 'group'], declaredAnswers }),

  train: (forms, { algorithm, seed, base, onProgress }) =>
    trainLabels(examplesOf(forms), { algorithm: algorithm as LabelAlgorithm, seed, base, onProgress }),

  judge: (forms, model) =>
    examplesOf(forms).flatMap((example) => {
      const mappings = labelSnapshot(example.snapshot, model, { hideDeclared: true });
      return judgeFairly(example, headline, (part) => judgeLabels(part, mappings));
    }),

  answer: (forms, model) =>
    examplesOf(forms).flatMap((example) => {
      const mappings = labelSnapshot(example.snapshot, model);
      const judgements = judgeLabels(example, mappings);
      return (['label', 'group'] as const).flatMap((aspect) =>
        givenAnswers(example, aspect, judgements, (field) => mappings.get(field)![aspect]),
      );
    }),
};
