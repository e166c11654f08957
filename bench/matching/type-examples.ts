// The forms corpus as examples for type models, read by the shipped label model.
import { summarise, type SliceScores } from '../../src/common/metrics.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { judgeTypes } from '../../src/matching/types/judge.js';
import type { TypeModel } from '../../src/matching/types/model.js';
import type { TypeExample } from '../../src/matching/types/train.js';
import { typeSnapshot } from '../../src/matching/types/type-snapshot.js';
import { readModel } from '../../src/pipeline/model-file.js';
import { shippedModelPath } from '../../src/pipeline/shipped-models.js';
import type { SnapshotField } from '../../src/snapshot/types.js';
import { corpusExamples } from '../corpus.js';

export const TYPE_DOMAINS = ['generic', 'checkout'] as const;
export type TypeDomain = (typeof TYPE_DOMAINS)[number];

export async function typeExamples(split: 'train' | 'dev', domain: TypeDomain): Promise<TypeExample[]> {
  const labels = await readModel(shippedModelPath('LABELS', domain), 'LABELS');
  const examples = await corpusExamples(split, `types-${domain}`);
  return examples.map((example) => ({ ...example, mappings: labelSnapshot(example.snapshot, labels.data) }));
}

/** What a shipped model learns from. The generic gold has one payment form, so the checkout gold lends it cards. */
export async function trainingExamples(domain: TypeDomain): Promise<TypeExample[]> {
  const own = await typeExamples('train', domain);
  return domain === 'generic' ? [...own, ...(await typeExamples('train', 'checkout')).map(cardFieldsOf)] : own;
}

/** The two golds part addresses differently, so only the fields of a card are kept. */
function cardFieldsOf(example: TypeExample): TypeExample {
  const isOfCard = ({ fingerprint }: SnapshotField): boolean =>
    /^cc-(number|name|exp|csc|type)/.test(example.answers.get(fingerprint)?.type ?? '');
  const states = example.snapshot.states.map((state) => ({ ...state, fields: state.fields.filter(isOfCard) }));
  return { ...example, snapshot: { ...example.snapshot, states } };
}

export function scoreTypes(examples: TypeExample[], model: TypeModel): SliceScores {
  const judge = (example: TypeExample) => judgeTypes(example, typeSnapshot(example.snapshot, example.mappings, model));
  return summarise(examples.flatMap(judge)).type!;
}
