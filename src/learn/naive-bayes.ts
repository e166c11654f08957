import { z } from 'zod';
import { rounded } from '../common/rounded.js';
import { countPositive, type Attribute, type Sample } from './samples.js';

const NUMERIC_BINS = 10;

export const naiveBayesSchema = z.object({
  /** The log-odds of the positive class before any evidence. */
  prior: z.number(),
  attributes: z.array(
    z
      .object({
        /** A value's bin is the number of these that it exceeds. */
        cuts: z.array(z.number()),
        /** The log-likelihood ratio of each bin. */
        evidence: z.array(z.number().min(-1000).max(1000)),
      })
      .refine(({ cuts, evidence }) => evidence.length === cuts.length + 1, 'each bin needs one weight'),
  ),
});

export type NaiveBayes = z.infer<typeof naiveBayesSchema>;

/** Counts with Laplace smoothing. Numeric attributes are cut at the deciles of the positive samples. */
export function trainNaiveBayes(samples: Sample[], attributes: readonly Attribute[]): NaiveBayes {
  const positives = countPositive(samples);
  const negatives = samples.length - positives;
  return {
    prior: rounded(Math.log((positives + 1) / (negatives + 1))),
    attributes: attributes.map(({ values }, column) => {
      const cuts = values ? values.slice(1).map((_, index) => index) : decilesOf(samples, column);
      const counts = Array.from({ length: cuts.length + 1 }, () => ({ positive: 1, negative: 1 }));
      for (const { row, positive } of samples) counts[binOf(row[column]!, cuts)]![positive ? 'positive' : 'negative']++;
      const evidence = counts.map(({ positive, negative }) =>
        rounded(Math.log(positive / (positives + counts.length) / (negative / (negatives + counts.length)))),
      );
      return { cuts, evidence };
    }),
  };
}

/** What each attribute of a row adds to the log-odds. */
export function bayesEvidence(model: NaiveBayes, row: number[]): number[] {
  return model.attributes.map(({ cuts, evidence }, column) => evidence[binOf(row[column]!, cuts)]!);
}

export function bayesProbability(model: NaiveBayes, row: number[]): number {
  return 1 / (1 + Math.exp(-bayesEvidence(model, row).reduce((sum, evidence) => sum + evidence, model.prior)));
}

function binOf(value: number, cuts: number[]): number {
  let bin = 0;
  while (bin < cuts.length && value > cuts[bin]!) bin++;
  return bin;
}

function decilesOf(samples: Sample[], column: number): number[] {
  const sorted = Float64Array.from(samples.flatMap(({ row, positive }) => (positive ? row[column]! : []))).sort();
  if (sorted.length === 0) return [];
  const shares = Array.from({ length: NUMERIC_BINS }, (_, bin) => Math.min(0.99, (bin + 1) / NUMERIC_BINS));
  return [...new Set(shares.map((share) => sorted[Math.floor(share * sorted.length)]!))];
}
