import type { Box, Snapshot } from '../snapshot/types.js';

export const LABEL_ALGORITHMS = ['ranker', 'labelex'] as const;
export type LabelAlgorithm = (typeof LABEL_ALGORITHMS)[number];

/** Where a label came from. */
export type LabelSource = 'declared' | 'model' | 'reconciled' | 'attribute';

export interface NamedValue {
  name: string;
  value: number;
}

export interface ScoredCandidate {
  /** Null stands for "no label". */
  text: string | null;
  box: Box | null;
  score: number;
}

/** A candidate with the reasons for its score. */
export interface ExplainedCandidate extends ScoredCandidate {
  /** Most telling first. `contribution` is how far the feature moved the score, in log-odds. */
  features: (NamedValue & { contribution: number })[];
}

/** What a model reads as a field's caption. */
export interface Mapping {
  label: string | null;
  /** Where the label is on the page; null when it is not visible text. */
  labelBox: Box | null;
  /** The caption that the field shares with others: a radio question, the parts of a date, a grid's row. */
  group: string | null;
  hint: string | null;
  /** By its attributes, or by a mark in its caption. */
  required: boolean;
  confidence: number;
  source: LabelSource;
  /** The best few, best first. */
  candidates: ScoredCandidate[];
}

/** By the fields' fingerprints. */
export type Mappings = Map<string, Mapping>;

/** What is known of one field. An absent property is unknown; null means that there is none. */
export interface Answer {
  label?: string | null;
  /** Other wordings of the label that are right too. */
  accept?: string[];
  group?: string | null;
  type?: string | null;
}

/** A page to learn from or to be judged on. */
export interface Example {
  snapshot: Snapshot;
  /** Examples of one site are never split between learning and judging. */
  site: string;
  /** By the fields' fingerprints. */
  answers: Map<string, Answer>;
  /** The fingerprints of the forms that count; all of them if absent. */
  forms?: string[];
  /** How much its labels count in training; 1 if absent. */
  weight?: number;
}

export interface VocabularyTerm {
  stem: string;
  frequency: number;
  singletonFrequency: number;
}

/** The TF and STF tables of the paper's §6, most frequent first. */
export interface Vocabulary {
  terms: VocabularyTerm[];
  simpsonIndex: number;
}
