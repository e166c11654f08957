import { softmax } from '../../learn/softmax.js';
import { bestFirst, type Decision, type Reasoned } from '../decision.js';
import { ABSENT } from '../feature-table.js';
import type { CaptionReader } from '../groups.js';
import type { Layout } from '../layout.js';
import type { Phrases } from '../phrases.js';
import { decide } from './ballot.js';
import { Describer, LOCAL_FEATURES } from './describer.js';
import { groupBallot } from './group-ballots.js';
import { compileRanker, type Ranker } from './model.js';
import { firstBallots, FORM_FEATURES, secondBallots } from './second-pass.js';

export interface Ranking {
  decisions: Decision[];
  /** Groups are read once the labels are final. */
  captionReader: (decisions: Decision[]) => CaptionReader;
}

export function rankFields(layout: Layout, phrases: Phrases, ranker: Ranker): Ranking {
  const { lexicon, first, second, groups } = compileRanker(ranker);
  const describer = new Describer(layout, lexicon);
  const ballots = secondBallots(describer, firstBallots(describer, phrases), first);
  return {
    decisions: ballots.map((ballot) => decide(ballot, second)),
    captionReader: (decisions) => (set, readers) =>
      decide(groupBallot({ describer, phrases, decisions, first }, set, readers), groups).chosen.phrase,
  };
}

export function explainRanking(layout: Layout, phrases: Phrases, ranker: Ranker): Reasoned[][] {
  const { lexicon, first, second } = compileRanker(ranker);
  const describer = new Describer(layout, lexicon);
  return secondBallots(describer, firstBallots(describer, phrases), first).map(({ candidates, rows }) => {
    const chances = softmax(second.score(rows));
    const reasoned = candidates.map((candidate, index) => {
      const row = rows.subarray(index * FORM_FEATURES.length, (index + 1) * FORM_FEATURES.length);
      const moved = second.contributions(row);
      creditFirstPass(moved, first.contributions(row.subarray(0, LOCAL_FEATURES.length)));
      const features = FORM_FEATURES.map((name, column) => ({
        name,
        value: row[column]!,
        contribution: moved[column]!,
      }));
      return { candidate, score: chances[index]!, features: features.filter(({ value }) => value !== ABSENT) };
    });
    return bestFirst(reasoned);
  });
}

/** The columns that pass the first forest's verdict on to the second. */
const RELAYED = ['firstPassScore', 'firstPassOdds', 'chanceOfSamePlace', 'chanceOfSameWords'].map((name) =>
  FORM_FEATURES.indexOf(name),
);

/** "The first pass liked it" is no reason, so that credit goes to the features that moved the first pass. */
function creditFirstPass(moved: Float64Array, movedFirst: Float64Array): void {
  const relayed = RELAYED.reduce((sum, column) => sum + moved[column]!, 0);
  const agreeing = movedFirst.map((amount) => (amount * relayed > 0 ? amount : 0));
  const total = agreeing.reduce((sum, amount) => sum + amount, 0);
  if (total === 0) return;
  agreeing.forEach((amount, column) => (moved[column]! += (relayed * amount) / total));
  for (const column of RELAYED) moved[column] = 0;
}
