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
import { cuesOf, cueTerms, LexiconBuilder, wholeTerm, wordTerms, type Lexicon } from './lexicon.js';
import type { Ranker } from './model.js';
import { firstBallots, FORM_FEATURES, secondBallots } from './second-pass.js';

export type Stage = 'first' | 'second' | 'groups';

/** A question, with the lesson and the form that it came from. */
export interface FormQuestion extends Question {
  lesson: Lesson;
  form: number;
}

/** Fits one of the ranker's forests. */
export type Fit = (stage: Stage, questions: FormQuestion[], features: string[]) => Forest;

const SETTINGS: Record<Stage, Omit<BoostSettings, 'seed'>> = {
  first: { rounds: 60, leaves: 24, rate: 0.25, ridge: 5, leastEvidence: 2, featureShare: 0.5 },
  second: { rounds: 200, leaves: 20, rate: 0.05, ridge: 5, leastEvidence: 1, featureShare: 0.3 },
  groups: { rounds: 120, leaves: 10, rate: 0.1, ridge: 3, leastEvidence: 1, featureShare: 0.3 },
};

const FOLDS = 2;

/** Where each stage starts and ends, as shares of the whole training. */
export const PROGRESS: Record<Stage, [number, number]> = { first: [0.2, 0.6], second: [0.65, 0.95], groups: [0.95, 1] };

export function trainRanker(lessons: Lesson[], seed: number, onProgress?: OnProgress): Ranker {
  const builder = new LexiconBuilder();
  for (const lesson of lessons) addToLexicon(builder, lesson);
  const fit: Fit = (stage, questions, features) => {
    const [from, to] = PROGRESS[stage];
    return boost(questions, features, {
      ...SETTINGS[stage],
      seed,
      onProgress: (done) => onProgress?.(from + done * (to - from)),
    });
  };
  return { lexicon: builder.build(), ...trainStages(lessons, (site) => builder.without(site), fit) };
}

/** Each stage learns from what the stages before it make of the same lessons. */
export function trainStages(lessons: Lesson[], lexiconFor: (site: string) => Lexicon, fit: Fit): Pick<Ranker, Stage> {
  const describers = lessons.map(({ layout, site }) => new Describer(layout, lexiconFor(site)));
  const questionsOf = (ballots: Ballot[][]): FormQuestion[] =>
    lessons.flatMap((lesson, at) => labelQuestions(lesson, ballots[at]!));

  const opening = lessons.map(({ phrases }, at) => firstBallots(describers[at]!, phrases));
  const asked = questionsOf(opening);
  const first = fit('first', asked, LOCAL_FEATURES);
  const firstScorer = new ForestScorer(first, LOCAL_FEATURES);

  // The second pass must learn from a first that errs as it will on new pages, so each page is scored by one that never saw it.
  const foldOf = new Map(lessons.map((lesson, at) => [lesson, Math.floor(at / 4) % FOLDS]));
  const unseenScorers = Array.from(
    { length: process.env.NOOOF ? 0 : FOLDS },
    (_, fold) =>
      new ForestScorer(
        fit(
          'first',
          asked.filter(({ lesson }) => foldOf.get(lesson) !== fold),
          LOCAL_FEATURES,
        ),
        LOCAL_FEATURES,
      ),
  );
  const closing = opening.map((ballots, at) =>
    secondBallots(describers[at]!, ballots, unseenScorers[foldOf.get(lessons[at]!)!] ?? firstScorer),
  );
  const second = fit('second', questionsOf(closing), FORM_FEATURES);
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

function labelQuestions(lesson: Lesson, ballots: Ballot[]): FormQuestion[] {
  // The rows of a long table repeat one lesson, so they share their weight.
  const repeats = countBy(lesson.answers, (answer) => answer?.label);
  const size = lesson.answers.length - (repeats.get(undefined) ?? 0);
  return ballots.flatMap(({ view, candidates, rows, offsets }, field) => {
    const { label, accept } = lesson.answers[field] ?? {};
    if (label === undefined) return [];
    const right = rightCandidates(candidates, label, accept);
    const weight = lesson.weight * Math.min(1, Math.sqrt(2 / repeats.get(label)!), Math.sqrt(30 / size));
    return right.includes(true) ? { rows, offsets, right, weight, lesson, form: view.field.form } : [];
  });
}

function groupQuestions(lesson: Lesson, labelled: Labelled): FormQuestion[] {
  const { layout, phrases, answers } = lesson;
  const readers = readersOfRuns(layout, labelled.decisions);
  return fieldSets(layout, readers).flatMap((set) => {
    const known = set.flatMap(({ first }) => (answers[first]?.group === undefined ? [] : answers[first]));
    const legend = answers[set[0]!.first] && legendOf(layout, phrases, set, readers)?.wording.label;
    if (known.length === 0 && !legend) return [];
    const group = known.length > 0 ? (known.find((answer) => answer.group)?.group ?? null) : legend!;
    const { candidates, rows } = groupBallot(labelled, set, readers);
    const right = rightCandidates(candidates, group);
    return right.includes(true) ? { rows, right, weight: lesson.weight, lesson, form: set[0]!.field.form } : [];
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
      if (right[at] || isOtherLabel) builder.add(site, cueTerms(cues, candidate), where);
    });
  }
}
