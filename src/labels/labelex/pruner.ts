import { bayesProbability, trainNaiveBayes, type NaiveBayes } from '../../learn/naive-bayes.js';
import type { Sample } from '../../learn/samples.js';
import { ATTRIBUTES } from './features.js';

/** §5: the naive Bayes classifier that drops most wrong mappings. */
export interface Pruner {
  bayes: NaiveBayes;
  /** The least probability of a mapping that is kept. */
  cutOff: number;
}

/** The recall of the paper's pruner (table 4). */
const RECALL = 0.98;

export function trainPruner(samples: Sample[]): Pruner {
  const bayes = trainNaiveBayes(samples, ATTRIBUTES);
  const scores = samples
    .flatMap(({ row, positive }) => (positive ? bayesProbability(bayes, row) : []))
    .sort((a, b) => a - b);
  return { bayes, cutOff: Math.min(0.5, scores[Math.floor((1 - RECALL) * scores.length)] ?? 0) };
}

export function survives({ bayes, cutOff }: Pruner, row: number[]): boolean {
  return bayesProbability(bayes, row) >= cutOff;
}
