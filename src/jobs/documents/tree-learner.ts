import type { StoredDocument } from '../../catalog/documents/read-documents.js';
import { CORRECTIONS_SLICE } from '../../registry/evidence.js';
import { treeExamplesOf, type TreeExample } from '../../trees/examples.js';
import { judgeTree } from '../../trees/judge.js';
import { labelTree } from '../../trees/label.js';
import type { TreeModel } from '../../trees/model.js';
import { isBlank } from '../../trees/node.js';
import { pathOf } from '../../trees/paths.js';
import { trainTree } from '../../trees/train.js';
import type { GivenAnswer, Learner, OpenSource } from '../models/learner.js';
import { answered, parseStored } from './open-document.js';

interface DocumentSource extends OpenSource {
  stored: StoredDocument;
}

function examplesOf(sources: DocumentSource[]): TreeExample[] {
  return treeExamplesOf(sources.map(({ name, stored }) => answered(name, parseStored(stored), stored.answers)));
}

export const treeLearner: Learner<StoredDocument, DocumentSource, TreeModel> = {
  headline: 'node',

  open: (stored) => {
    const { id, digest: key, correctionIds, answers } = stored;
    const name = stored.name ?? key;
    const reviewed = correctionIds.length > 0;
    const said = reviewed ? treeExamplesOf([answered(name, parseStored(stored), answers)])[0]!.labels.size : 0;
    const knowledge = {
      // That a document has no label at all is something to learn too.
      known: Math.max(said, Number(answers.complete)),
      representative: answers.complete ? said : 0,
      corrected: reviewed && !answers.complete,
    };
    return [
      { id, key, name, site: stored.source ?? key, correctionIds, review: correctionIds.join(), stored, ...knowledge },
    ];
  },

  train: (sources, { rules, onProgress }) => trainTree(examplesOf(sources), { rules, onProgress }),

  judge: (sources, model) =>
    examplesOf(sources).flatMap((example) => {
      const judgements = judgeTree(example, labelTree(example.document, model));
      return example.partial
        ? judgements.map((judgement) => ({ ...judgement, slices: [CORRECTIONS_SLICE] }))
        : judgements;
    }),

  answer: (sources, model) =>
    sources.flatMap((source) => {
      const { document, labels, partial } = examplesOf([source])[0]!;
      const predicted = new Map(labelTree(document, model).nodes.map(({ node, label }) => [node, label]));
      return document.nodes.flatMap((node): GivenAnswer | [] => {
        if (isBlank(node)) return [];
        const [given, wanted] = [predicted.get(node) ?? null, labels.get(node) ?? null];
        const verdict = partial && !labels.has(node) ? undefined : { wanted, right: wanted === given };
        return { sourceId: source.id, item: pathOf(node), aspect: 'label', given, verdict };
      });
    }),
};
