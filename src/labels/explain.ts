import { rounded } from '../common/rounded.js';
import type { Snapshot } from '../snapshot/types.js';
import { distinctCandidates, scoredCandidate } from './label-snapshot.js';
import { explainEnsemble } from './labelex/decide.js';
import { Layout } from './layout.js';
import type { LabelModel } from './model.js';
import { Phrases } from './phrases.js';
import { explainRanking } from './ranker/rank.js';
import type { ExplainedCandidate } from './types.js';

/** Each field's candidates, as `labelSnapshot` lists them, with the features behind their scores. */
export function explainCandidates(snapshot: Snapshot, model: LabelModel): Map<string, ExplainedCandidate[]> {
  const explained = new Map<string, ExplainedCandidate[]>();
  for (const state of snapshot.states) {
    const layout = new Layout(state);
    const phrases = new Phrases(layout);
    const fields =
      model.algorithm === 'ranker' ? explainRanking(layout, phrases, model) : explainEnsemble(layout, phrases, model);
    fields.forEach((reasoned, index) => {
      const { fingerprint, repeated } = state.fields[index]!;
      if (repeated) return;
      const candidates = distinctCandidates(reasoned).map((entry) => ({
        ...scoredCandidate(entry),
        features: entry.features
          .map(({ name, value, contribution }) => ({
            name,
            value: rounded(value, 3),
            contribution: rounded(contribution, 3),
          }))
          .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution)),
      }));
      explained.set(fingerprint, candidates);
    });
  }
  return explained;
}
