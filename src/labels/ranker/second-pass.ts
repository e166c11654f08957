import type { ForestScorer } from '../../learn/forest.js';
import { softmax } from '../../learn/softmax.js';
import { candidatesOf } from '../candidates.js';
import { FeatureTable } from '../feature-table.js';
import { distance, onOneLine } from '../geometry.js';
import type { Slot } from '../layout.js';
import type { Phrases } from '../phrases.js';
import { UP } from '../sight-lines.js';
import type { Ballot } from './ballot.js';
import { LOCAL_FEATURES, type Describer } from './describer.js';
import { nameLikeness } from '../field-sets.js';
import { FAR, viewField } from './field-features.js';
import { chanceWhere, contenderOf, FormContext, HABITS, type Claim, type Contender } from './form-context.js';
import { cuesOf, labelOdds, mapCued } from './lexicon.js';

const SHORTLIST = 6;
const LEAST_CHANCE = 0.001;
/** A field that the first pass is this sure of gets no second: its ballot has no rows. */
const SETTLED = 0.997;
const NO_ROWS = new Float32Array();
/** The share of its first score that a candidate starts the second pass with. */
export const CARRIED = 0.6;

interface InContext extends Contender {
  context: FormContext;
  describer: Describer;
  shortlist: Contender[];
  rival: Claim | undefined;
  cueOdds: number[];
}

function overlap(a: Contender, b: Contender): boolean {
  const [first, second] = [a.candidate.phrase, b.candidate.phrase];
  return first && second ? first.first <= second.last && second.first <= first.last : a.candidate === b.candidate;
}

function neighbourChance(subject: InContext, slot: Slot | undefined, test: (other: Contender) => boolean): number {
  return chanceWhere(
    slot?.field.form === subject.view.field.form ? subject.context.shortlists[slot.first] : undefined,
    test,
  );
}

const sameWords = (a: Contender, b: Contender): boolean =>
  a.candidate.wording?.key.core === b.candidate.wording?.key.core;

const CONTEXT_FEATURES = new FeatureTable<InContext>({
  firstPassScore: ({ score }) => score,
  firstPassOdds: ({ chance }) => Math.log((chance + 1e-4) / (1 - chance + 1e-4)),
  bestScore: ({ shortlist }) => shortlist[0]!.score,
  chanceOfSamePlace: (subject) => chanceWhere(subject.shortlist, (other) => overlap(subject, other)),
  chanceOfSameWords: (subject) => chanceWhere(subject.shortlist, (other) => sameWords(subject, other)),
  chanceOfNoLabel: ({ shortlist }) => chanceWhere(shortlist, ({ candidate }) => !candidate.wording),
  chanceOfFreeText: (subject) =>
    chanceWhere(subject.shortlist, (other) => {
      const { phrase } = other.candidate;
      return (
        phrase !== undefined &&
        !overlap(subject, other) &&
        (subject.context.rivalFor(subject.view, phrase)?.chance ?? 0) < 0.5
      );
    }),
  rivalChance: ({ rival }) => rival?.chance ?? 0,
  leadOverRival: ({ rival, score }) => (rival ? score - rival.contender.score : 99),
  rivalPlace: ({ rival, view }) => (rival ? rival.contender.view.slot.first - view.slot.first : 0),
  rivalDistance: ({ rival, view }) => (rival ? distance(rival.contender.view.slot.box, view.slot.box) : FAR),
  rivalOnLine: ({ rival, view }) => rival !== undefined && onOneLine(rival.contender.view.slot.box, view.slot.box),
  rivalNameLikeness: ({ rival, view }) => nameLikeness(view.field, rival?.contender.view.field),
  claimsToText: ({ context, candidate, chance }) =>
    candidate.phrase ? context.claimsTo(candidate.phrase.first) - chance : -1,
  // A field's own links are hidden from the model, and so, for that field, are all the others.
  declaredForOther: ({ describer, view, candidate: { phrase } }) =>
    phrase !== undefined &&
    view.field.links.every(({ via }) => via === 'aria-describedby') &&
    describer.linkedTexts.has(phrase.first),
  peers: ({ context, view }) => context.peerCount(view),
  ...Object.fromEntries(
    HABITS.map((habit, index) => [`${habit}Habit`, (subject: InContext) => subject.context.habitShare(subject, index)]),
  ),
  previousSharesText: (subject) => neighbourChance(subject, subject.view.previous, (other) => overlap(subject, other)),
  aboveSharesText: (subject) =>
    neighbourChance(subject, subject.view.slot.fieldAhead[UP], (other) => overlap(subject, other)),
  nextSharesText: (subject) => neighbourChance(subject, subject.view.next, (other) => overlap(subject, other)),
  previousSharesSide: (subject) =>
    neighbourChance(subject, subject.view.previous, ({ traits }) => traits[0] === subject.traits[0]),
  nextSharesSide: (subject) =>
    neighbourChance(subject, subject.view.next, ({ traits }) => traits[0] === subject.traits[0]),
  bestCueOdds: ({ cueOdds }) => Math.max(-9, ...cueOdds),
  meanCueOdds: ({ cueOdds }) => cueOdds.reduce((sum, odds) => sum + odds, 0) / (cueOdds.length || 1),
});

export const FORM_FEATURES = [...LOCAL_FEATURES, ...CONTEXT_FEATURES.names];

/** A ballot for each field, with rows of `LOCAL_FEATURES`. One at a time, so that a long form's are not all held. */
export function* firstBallots(describer: Describer, phrases: Phrases): Generator<Ballot> {
  const { layout } = describer;
  for (const slot of layout.slots) {
    const view = viewField(layout, slot);
    const candidates = candidatesOf(layout, phrases, slot);
    yield { view, candidates, rows: describer.rowsOf(view, candidates) };
  }
}

/** Each field's best few candidates by the first pass, with rows of `FORM_FEATURES`. */
export function secondBallots(describer: Describer, ballots: Iterable<Ballot>, first: ForestScorer): Ballot[] {
  const context = new FormContext(Array.from(ballots, (ballot) => shortlistOf(ballot, first)));
  return context.shortlists.map((shortlist) => {
    const { view } = shortlist[0]!;
    const candidates = shortlist.map(({ candidate }) => candidate);
    if (shortlist[0]!.row === NO_ROWS)
      return { view, candidates, rows: NO_ROWS, offsets: shortlist.map(({ score }) => score) };
    const cues = cuesOf(view.field);
    const rows = new Float32Array(shortlist.length * FORM_FEATURES.length);
    shortlist.forEach(({ candidate, row, score, chance, traits }, index) => {
      const rival = candidate.phrase && context.rivalFor(view, candidate.phrase);
      const cueOdds = mapCued(cues, candidate, (word, cue) => labelOdds(describer.lexicon(word, cue)));
      const subject = {
        view,
        candidate,
        row,
        score,
        chance,
        traits,
        context,
        describer,
        shortlist,
        rival,
        cueOdds,
      };
      rows.set(row, index * FORM_FEATURES.length);
      CONTEXT_FEATURES.write(subject, rows, index * FORM_FEATURES.length + row.length);
    });
    return {
      view,
      candidates,
      rows,
      offsets: shortlist.map(({ score }) => CARRIED * score),
    };
  });
}

/** "No label" is always on the list, and so is a runner-up. */
function shortlistOf({ view, candidates, rows }: Ballot, first: ForestScorer): Contender[] {
  const width = LOCAL_FEATURES.length;
  const scores = first.score(rows);
  const chances = softmax(scores);
  const isSettled = chances.some((chance) => chance > SETTLED);
  return [...candidates.keys()]
    .sort((a, b) => scores[b]! - scores[a]!)
    .filter(
      (index, rank) => rank < 2 || !candidates[index]!.wording || (rank < SHORTLIST && chances[index]! > LEAST_CHANCE),
    )
    .map((index) => {
      const row = isSettled ? NO_ROWS : rows.subarray(index * width, (index + 1) * width);
      // Scores are relative to that of "no label", the first candidate.
      return contenderOf(view, candidates[index]!, row, scores[index]! - scores[0]!, chances[index]!);
    });
}
