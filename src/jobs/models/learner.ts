import type { Judgement } from '../../common/metrics.js';
import type { OnProgress } from '../../common/progress.js';
import type { LabelModel } from '../../labels/model.js';
import type { Source } from '../../registry/evidence.js';
import type { TreeRules } from '../../trees/model.js';

/** A source as a learner opened it. */
export interface OpenSource extends Source {
  /** What to call it in a version's lineage. */
  name: string;
  /** The corrections that bear on this kind of model. */
  correctionIds: string[];
  /** What people said of it, as text that is equal when their answers are. Empty when they said nothing. */
  review: string;
}

/** The domain's production models of other kinds, where a kind builds on their answers. */
export interface Aids {
  labels?: LabelModel;
}

export interface TrainingOptions<Data> extends Aids {
  algorithm: string;
  seed: number;
  base?: Data;
  rules?: TreeRules;
  onProgress: OnProgress;
}

export interface GivenAnswer {
  sourceId: string;
  /** A field's fingerprint, or a node's path. */
  item: string;
  aspect: string;
  given: string | null;
  /** Absent where nobody has said what is right. */
  verdict?: { wanted: string | null; right: boolean };
}

/** All that the registry's jobs know of a kind of model. It runs in a thread, on what its `Supply` read. */
export interface Learner<Stored, Open extends OpenSource, Data> {
  /** The slice of judgements that the gate goes by. */
  headline: string;
  open(stored: Stored): Open[];
  train(sources: Open[], options: TrainingOptions<Data>): Data;
  /** Answers that are not representative count in `CORRECTIONS_SLICE` alone. */
  judge(sources: Open[], model: Data, aids: Aids): Judgement[];
  /** Every answer as it would be served, in an order that doesn't depend on the model. */
  answer(sources: Open[], model: Data, aids: Aids): GivenAnswer[];
}
