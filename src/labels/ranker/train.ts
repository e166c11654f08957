import { countBy } from '../../common/collections.js';
import type { OnProgress } from '../../common/progress.js';
import { boost, type BoostSettings, type Question } from '../../learn/boost.js';
import { ForestScorer, type Forest } from '../../learn/forest.js';
import { candidatesOf } from '../candidates.js';
import { fieldSets, readersOfRuns } from '../field-sets.js';
import { legendOf } from '../groups.js';
import { rightCandidates, type Lesson } from '../lessons.js';
import { decide, type Ballot } from './ballot.js';
import { Describer, LOCAL_FEATURES } from './describer.js';
import { groupBallot, GROUP_FEATURES, type Labelled } from './group-ballots.js';
import { cuedTerm, cuesOf, LexiconBuilder, mapCued, wholeTerm, wordTerms, type Lexicon } from './lexicon.js';
import type { Ranker } from './model.js';
import { firstBallots, FORM_FEATURES, secondBallots } from './second-pass.js';

export type Stage = 'first' | 'second' | 'groups';

/** Fits one of the ranker's forests. */
export type Fit = (stage: Stage, questions: Question[], features: string[]) => Forest;

const SETTINGS: Record<Stage, Omit<BoostSettings, 'seed'>> = {
  first: { rounds: 60, leaves: 28, depth: 6, rate: 0.25, ridge: 5, leastEvidence: 2, featureShare: 0.5 },
  second: { rounds: 240, leaves: 20, depth: 6, rate: 0.05, ridge: 5, leastEvidence: 1, featureShare: 0.3 },
  groups: { rounds: 120, leaves: 10, depth: 4, rate: 0.1, ridge: 3, leastEvidence: 1, featureShare: 0.3 },
};

const FOLDS = 2;

export function trainRanker(lessons: Lesson[], seed: number, onProgress?: OnProgress): Ranker {
  const builder = new LexiconBuilder();
  for (const lesson of lessons) addToLexicon(builder, lesson);
  let fitted = 0;
  const fit: Fit = (stage, questions, features) => {
    const before = fitted++;
    return boost(questions, features, {
      ...SETTINGS[stage],
      seed,
      onProgress: (done) => onProgress?.((before + done) / (3 + FOLDS)),
    });
  };
  return { lexicon: builder.build(), ...trainStages(lessons, (site) => builder.without(site), fit, FOLDS) };
}

/**
 * Each stage learns from what the stages before it make of the same lessons. The second pass must meet a first that
 * errs as it will on new pages, so with `folds` each site is scored by a first pass that never saw it.
 */
export function trainStages(
  lessons: Lesson[],
  lexiconFor: (site: string) => Lexicon,
  fit: Fit,
  folds = 0,
): Pick<Ranker, Stage> {
  const describers = lessons.map(({ layout, site }) => new Describer(layout, lexiconFor(site)));
  const opening = lessons.map(({ phrases }, at) => [...firstBallots(describers[at]!, phrases)]);
  const asked = lessons.map((lesson, at) => labelQuestions(lesson, opening[at]!));
  const first = fit('first', asked.flat(), LOCAL_FEATURES);
  const firstScorer = new ForestScorer(first, LOCAL_FEATURES);

  const foldOf = foldsOf(lessons, folds);
  const unseenScorers = Array.from({ length: new Set(foldOf).size > 1 ? folds : 0 }, (_, fold) => {
    const others = asked.filter((_questions, at) => foldOf[at] !== fold);
    return new ForestScorer(fit('first', others.flat(), LOCAL_FEATURES), LOCAL_FEATURES);
  });
  const closing = opening.map((ballots, at) =>
    secondBallots(describers[at]!, ballots, unseenScorers[foldOf[at]!] ?? firstScorer),
  );
  const second = fit(
    'second',
    lessons.flatMap((lesson, at) => labelQuestions(lesson, closing[at]!)),
    FORM_FEATURES,
  );
  const secondScorer = new ForestScorer(second, FORM_FEATURES);

  const groupsAsked = lessons.flatMap((lesson, at) => {
    const decisions = closing[at]!.map((ballot) => decide(ballot, secondScorer));
    return groupQuestions(lesson, {
      describer: describers[at]!,
      phrases: lesson.phrases,
      decisions,
      first: firstScorer,
    });
  });
  return { first, second, groups: fit('groups', groupsAsked, GROUP_FEATURES) };
}

/** A site's pages share a fold, unless they are so many that the other folds would lack their kind. */
function foldsOf(lessons: Lesson[], folds: number): number[] {
  const pages = countBy(lessons, ({ site }) => site);
  const places = new Map([...pages.keys()].map((site, place) => [site, place]));
  return lessons.map(
    ({ site }, at) => (pages.get(site)! > lessons.length / 20 ? at : places.get(site)!) % Math.max(1, folds),
  );
}

function labelQuestions(lesson: Lesson, ballots: Ballot[]): Question[] {
  // The rows of a long table repeat one lesson, so they share their weight.
  const repeats = countBy(lesson.answers, (answer) => answer?.label);
  const size = lesson.answers.length - (repeats.get(undefined) ?? 0);
  return ballots.flatMap(({ candidates, rows, offsets }, field) => {
    const { label, accept } = lesson.answers[field] ?? {};
    if (label === undefined || rows.length === 0) return [];
    const right = rightCandidates(candidates, label, accept);
    const weight = lesson.weight * Math.min(1, Math.sqrt(2 / repeats.get(label)!), Math.sqrt(30 / size));
    return right.includes(true) ? { rows, offsets, right, weight } : [];
  });
}

function groupQuestions(lesson: Lesson, labelled: Labelled): Question[] {
  const { layout, phrases, answers } = lesson;
  const readers = readersOfRuns(layout, labelled.decisions);
  return fieldSets(layout, readers).flatMap((set) => {
    const known = set.flatMap(({ first }) => (answers[first]?.group === undefined ? [] : answers[first]));
    const legend = answers[set[0]!.first] && legendOf(layout, phrases, set, readers)?.wording.label;
    if (known.length === 0 && !legend) return [];
    const group = known.length > 0 ? (known.find((answer) => answer.group)?.group ?? null) : legend!;
    const { candidates, rows } = groupBallot(labelled, set, readers);
    // A label that the fields share may stand as their group or not.
    const shared =
      known.length > 1 && known.every(({ label }) => label === known[0]!.label) ? known[0]!.label : undefined;
    const isShared = shared && !group ? rightCandidates(candidates, shared) : [];
    const right = rightCandidates(candidates, group).map((isRight, at) => isRight || isShared[at] === true);
    return right.includes(true) ? { rows, right, weight: lesson.weight } : [];
  });
}

function addToLexicon(builder: LexiconBuilder, { site, layout, phrases, answers }: Lesson): void {
  const asked = layout.slots.flatMap((slot, field) => {
    const { label, accept } = answers[field] ?? {};
    if (label === undefined) return [];
    const candidates = candidatesOf(layout, phrases, slot);
    return { cues: cuesOf(slot.field), candidates, right: rightCandidates(candidates, label, accept) };
  });
  const labelRuns = new Set(
    asked.flatMap(({ candidates, right }) =>
      candidates.flatMap(({ phrase }, at) => (right[at] && phrase ? phrase.firstRun : [])),
    ),
  );
  for (const { cues, candidates, right } of asked) {
    candidates.forEach((candidate, at) => {
      if (!candidate.wording) return;
      const where = right[at] ? 'inLabels' : 'elsewhere';
      const isOtherLabel = !right[at] && candidate.phrase !== undefined && labelRuns.has(candidate.phrase.firstRun);
      if (!isOtherLabel) builder.add(site, [wholeTerm(candidate), ...wordTerms(candidate)], where);
      // Which of a form's labels goes with a field is told by the words of its markup.
      if (right[at] || isOtherLabel) builder.add(site, mapCued(cues, candidate, cuedTerm), where);
    });
  }
}
