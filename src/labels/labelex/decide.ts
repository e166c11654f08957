import { decisionPath, positiveShare, type DecisionNode } from '../../learn/decision-tree.js';
import { bayesEvidence } from '../../learn/naive-bayes.js';
import { NO_LABEL } from '../candidates.js';
import { bestFirst, type Decision, type Rated, type Reasoned } from '../decision.js';
import type { Layout } from '../layout.js';
import type { Phrases } from '../phrases.js';
import type { Vocabulary } from '../types.js';
import { CHOICES, type Choices } from './choices.js';
import { ensembleProbability, type Ensemble } from './ensemble.js';
import { ATTRIBUTES, describeMappings, type Described } from './features.js';
import { survives } from './pruner.js';
import { reconcile } from './reconcile.js';

/** A mapping is among the likeliest if it has this share of the best one's chance. */
const CLOSE = 0.9;

/** The paper's figure 2: prune, select, then reconcile the fields left with several labels or with none. */
export function decideByEnsemble(
  layout: Layout,
  phrases: Phrases,
  model: Ensemble & { vocabulary: Vocabulary },
  choices = CHOICES,
): Decision[] {
  return rateMappings(layout, phrases, model, choices).map((rated) => {
    const selected = rated.filter(({ score }) => score > 0.5);
    if (selected.length === 1)
      return { chosen: selected[0]!.candidate, confidence: selected[0]!.score, source: 'model', rated };
    const open = selected.length > 0 ? selected : rated;
    const likeliest = open.filter(({ score }) => choices.reconciled === 'all' || score > CLOSE * rated[0]!.score);
    const best = reconcile(likeliest, model.vocabulary, choices);
    if (!best) return { chosen: NO_LABEL, confidence: 0.5, source: 'model', rated };
    return { chosen: best.candidate, confidence: best.score, source: 'reconciled', rated };
  });
}

export function explainEnsemble(layout: Layout, phrases: Phrases, model: Ensemble): Reasoned[][] {
  return rateMappings(layout, phrases, model, CHOICES).map((rated) =>
    rated.map(({ candidate, score, row }) => {
      const moved = survives(model.pruner, row) ? movedBySelector(model, row) : bayesEvidence(model.pruner.bayes, row);
      const features = ATTRIBUTES.map(({ name }, column) => ({
        name,
        value: row[column]!,
        contribution: moved[column]!,
      }));
      return { candidate, score, features };
    }),
  );
}

function rateMappings(layout: Layout, phrases: Phrases, model: Ensemble, choices: Choices): (Described & Rated)[][] {
  return describeMappings(layout, phrases, choices).map((mappings) =>
    bestFirst(mappings.map((mapping) => ({ ...mapping, score: ensembleProbability(model, mapping.row) }))),
  );
}

function movedBySelector({ selector }: Ensemble, row: number[]): number[] {
  const logOdds = (node: DecisionNode): number => Math.log(positiveShare(node) / (1 - positiveShare(node)));
  const moved = row.map(() => 0);
  decisionPath(selector, row).reduce((parent, node) => {
    moved[parent.test!.column]! += logOdds(node) - logOdds(parent);
    return node;
  });
  return moved;
}
