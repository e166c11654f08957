import type { StoredPage } from '../../catalog/pages/read-stored-pages.js';
import { labelSnapshot } from '../../labels/label-snapshot.js';
import { judgeTypes } from '../../matching/types/judge.js';
import type { TypeModel } from '../../matching/types/model.js';
import { trainTypes } from '../../matching/types/train.js';
import { typeSnapshot, type Typing } from '../../matching/types/type-snapshot.js';
import type { Snapshot } from '../../snapshot/types.js';
import { examplesOf, givenAnswers, judgeFairly, openForms, type FormSource } from './form-sources.js';
import type { Aids, Learner } from './learner.js';

const headline = 'type';

/** From the labels that extraction would predict, and not from corrected ones, which new pages don't have. */
function typingsOf(snapshot: Snapshot, model: TypeModel, { labels }: Aids): Map<string, Typing> {
  return typeSnapshot(snapshot, labelSnapshot(snapshot, labels!), model);
}

export const typeLearner: Learner<StoredPage, FormSource, TypeModel> = {
  headline,

  open: (page) => openForms(page, { aspects: ['type'], declaredAnswers: () => new Map() }),

  train: (forms, { seed, base, labels, onProgress }) => {
    const examples = examplesOf(forms).map((example) => ({
      ...example,
      mappings: labelSnapshot(example.snapshot, labels!),
    }));
    return trainTypes(examples, { seed, base, onProgress });
  },

  judge: (forms, model, aids) =>
    examplesOf(forms).flatMap((example) => {
      const typings = typingsOf(example.snapshot, model, aids);
      return judgeFairly(example, headline, (part) => judgeTypes(part, typings));
    }),

  answer: (forms, model, aids) =>
    examplesOf(forms).flatMap((example) => {
      const typings = typingsOf(example.snapshot, model, aids);
      return givenAnswers(example, 'type', judgeTypes(example, typings), (field) => typings.get(field)!.name);
    }),
};
