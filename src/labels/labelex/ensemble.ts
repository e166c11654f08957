import { z } from 'zod';
import { trainC45 } from '../../learn/c45.js';
import { decisionTreeSchema, treeProbability, type DecisionTree } from '../../learn/decision-tree.js';
import { naiveBayesSchema } from '../../learn/naive-bayes.js';
import type { Sample } from '../../learn/samples.js';
import { rightCandidates, type Lesson } from '../lessons.js';
import { CHOICES, type Choices } from './choices.js';
import { ATTRIBUTES, describeMappings } from './features.js';
import { survives, trainPruner, type Pruner } from './pruner.js';

/** §5: a pruner, then a C4.5 tree that selects among what it keeps. */
export interface Ensemble {
  pruner: Pruner;
  selector: DecisionTree;
}

export const ensembleSchema = z.object({
  pruner: z.object({
    bayes: naiveBayesSchema.refine(({ attributes }) => attributes.length === ATTRIBUTES.length, 'needs seven features'),
    cutOff: z.number().min(0).max(1),
  }),
  selector: decisionTreeSchema(ATTRIBUTES),
});

/** Every candidate mapping of the fields whose label is known. Where a label's words recur, only the nearest is it. */
export function samplesOf(lessons: Lesson[], choices: Choices): Sample[] {
  return lessons.flatMap(({ layout, phrases, answers }) =>
    describeMappings(layout, phrases, choices).flatMap((mappings, field) => {
      const { label, accept } = answers[field] ?? {};
      if (label === undefined) return [];
      const right = rightCandidates(
        mappings.map(({ candidate }) => candidate),
        label,
        accept,
      );
      const nearest = mappings.findIndex(({ candidate }, index) => candidate.phrase && right[index]);
      return mappings.map(({ candidate, row }, index) => ({
        row,
        positive: candidate.phrase ? index === nearest : right[index]!,
      }));
    }),
  );
}

export function trainEnsemble(lessons: Lesson[], choices = CHOICES): Ensemble {
  const samples = samplesOf(lessons, choices);
  const pruner = trainPruner(samples);
  return {
    pruner,
    selector: trainC45(
      samples.filter(({ row }) => survives(pruner, row)),
      ATTRIBUTES,
    ),
  };
}

/** The chance that a mapping is right: 0 if it is pruned. Above a half, the ensemble selects it. */
export function ensembleProbability({ pruner, selector }: Ensemble, row: number[]): number {
  return survives(pruner, row) ? treeProbability(selector, row) : 0;
}
