import { isChoice } from '../../common/is-choice.js';
import type { Candidate } from '../candidates.js';
import type { Decision, Reasoned } from '../decision.js';
import { ABSENT } from '../feature-table.js';
import type { CaptionReader } from '../groups.js';
import { type Layout } from '../layout.js';
import type { Phrases } from '../phrases.js';
import { decide, type Ballot } from './ballot.js';
import { Describer } from './describer.js';
import { groupBallot } from './group-ballots.js';
import { compileRanker, type Ranker } from './model.js';
import { CARRIED, firstBallots, FORM_FEATURES, secondBallots } from './second-pass.js';

export interface Ranking {
  decisions: Decision[];
  /** Groups are read once the labels are final. */
  captionReader: (decisions: Decision[]) => CaptionReader;
}

/** In log-odds. The gold often leaves out the caption of a set of choices where it is also a heading, and a reader wants it. */
const CHOICE_BONUS = 1.5;

export function rankFields(layout: Layout, phrases: Phrases, ranker: Ranker): Ranking {
  const { lexicon, first, second, groups } = compileRanker(ranker);
  const describer = new Describer(layout, lexicon);
  const ballots = secondBallots(describer, firstBallots(describer, phrases), first);
  return {
    decisions: ballots.map((ballot) => decide(ballot, second)),
    captionReader: (decisions) => (set, readers) => {
      const { view, candidates, rows } = groupBallot({ describer, phrases, decisions, first }, set, readers);
      const offsets = candidates.map(({ phrase }) =>
        phrase && set.length > 1 && isChoice(set[0]!.field) ? CHOICE_BONUS : 0,
      );
      return decide({ view, candidates, rows, offsets }, groups).chosen.phrase;
    },
  };
}

export function explainRanking(layout: Layout, phrases: Phrases, ranker: Ranker): Reasoned[][] {
  const { lexicon, first, second } = compileRanker(ranker);
  const describer = new Describer(layout, lexicon);
  const opening = [...firstBallots(describer, phrases)];
  return secondBallots(describer, opening, first).map((ballot, field) => {
    const traced = decide(ballot, second).rated.map((rated) => {
      const [firstRow, secondRow] = [rowOf(opening[field]!, rated.candidate), rowOf(ballot, rated.candidate)];
      const movedFirst = first.contributions(firstRow);
      if (secondRow.length === 0) return { ...rated, row: firstRow, moved: movedFirst };
      return { ...rated, row: secondRow, moved: withFirstPass(second.contributions(secondRow), movedFirst) };
    });
    // What moves every candidate of a field alike decides nothing, so each is set against their mean.
    const meanOf = (column: number): number =>
      traced.reduce((sum, { moved }) => sum + moved[column]!, 0) / traced.length;
    return traced.map(({ candidate, score, row, moved }) => {
      const features = Array.from(row, (value, column) => ({
        name: FORM_FEATURES[column]!,
        value,
        contribution: moved[column]! - meanOf(column),
      }));
      return { candidate, score, features: features.filter(({ value }) => value !== ABSENT) };
    });
  });
}

function rowOf({ candidates, rows }: Ballot, candidate: Candidate): Float32Array {
  const width = rows.length / candidates.length;
  const start = candidates.indexOf(candidate) * width;
  return rows.subarray(start, start + width);
}

function withFirstPass(moved: Float64Array, movedFirst: Float64Array): Float64Array {
  return moved.map((amount, column) => amount + CARRIED * (movedFirst[column] ?? 0));
}
