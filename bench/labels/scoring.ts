import { summarise, type Judgement, type SliceScores } from '../../src/common/metrics.js';
import { judgeLabels } from '../../src/labels/judge.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import type { LabelModel } from '../../src/labels/model.js';
import type { Example, Mapping, Mappings } from '../../src/labels/types.js';
import type { NamedExample } from '../../src/pipeline/examples.js';

export type Slices = Record<string, SliceScores | undefined>;

export function percent(share: number | undefined): string | null {
  return share === undefined ? null : (100 * share).toFixed(1);
}

/** The labels of pages that kept their CSS count in the slice `styled` too. */
export function judgeModel(examples: NamedExample[], model: LabelModel): Judgement[] {
  return examples.flatMap((example) =>
    judgeLabels(example, labelSnapshot(example.snapshot, model)).map((judgement) =>
      example.styled && judgement.slices.includes('label')
        ? { ...judgement, slices: [...judgement.slices, 'styled'] }
        : judgement,
    ),
  );
}

/** Scores a labeller that gives nothing but each field's label, by its fingerprint. */
export function scoreLabels<T extends Example>(
  examples: T[],
  labelsOf: (example: T) => Iterable<[string, string | null]>,
): Slices {
  const bare: Mapping = {
    label: null,
    labelBox: null,
    group: null,
    hint: null,
    required: false,
    confidence: 1,
    source: 'model',
    candidates: [],
  };
  const mappingsOf = (example: T): Mappings =>
    new Map(Array.from(labelsOf(example), ([field, label]) => [field, { ...bare, label }]));
  return summarise(examples.flatMap((example) => judgeLabels(example, mappingsOf(example))));
}
