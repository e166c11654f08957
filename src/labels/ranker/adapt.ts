import type { OnProgress } from '../../common/progress.js';
import { boost } from '../../learn/boost.js';
import { groupsOf } from '../groups.js';
import type { Lesson } from '../lessons.js';
import { sameLabel } from '../same-label.js';
import { compileRanker, type Ranker } from './model.js';
import { rankFields } from './rank.js';
import { trainStages, type Fit } from './train.js';

const SETTINGS = { rounds: 30, leaves: 8, depth: 3, rate: 0.25, ridge: 3, leastEvidence: 0.5, featureShare: 0.2 };
/** How many standard deviations the mended answers must exceed the broken ones by. */
const SIGNIFICANCE = 1.5;
/** A changed answer that nobody has reviewed counts as this much of a broken one: corrections alone show only the errors. */
const UNREVIEWED = 0.25;

/** A ranker's answer to one question of a lesson; `right` is undefined where the lesson has no answer. */
interface Outcome {
  given: string | undefined;
  right: boolean | undefined;
}

/**
 * Adds small trees to each of a ranker's forests, if that does better on pages held out from them. A few pages hold
 * mostly accidents, and learning those costs more on other pages than it gains; a layout that recurs passes the test.
 */
export function adaptRanker(base: Ranker, lessons: Lesson[], seed: number, onProgress?: OnProgress): Ranker {
  const { lexicon, first, second, groups } = base;
  const extended = (some: Lesson[]): Ranker => {
    const fit: Fit = (stage, questions, features) =>
      boost(questions, features, { ...SETTINGS, seed, base: base[stage] });
    return { lexicon, ...trainStages(some, () => compileRanker(base).lexicon, fit) };
  };
  const before = lessons.map((lesson) => outcomesOf(base, lesson));
  const folds = Math.min(lessons.length, lessons.length > 20 ? 2 : 4);
  const hasErrors = before.some((outcomes) => outcomes.some(({ right }) => right === false));

  let mended = 0;
  let broken = 0;
  for (let fold = 0; hasErrors && fold < folds; fold++) {
    // A lone page has nothing to be held out from, and is judged on itself.
    const trial = extended(lessons.filter((_, at) => folds === 1 || at % folds !== fold));
    for (let at = fold; at < lessons.length; at += folds) {
      outcomesOf(trial, lessons[at]!).forEach(({ given, right }, question) => {
        const was = before[at]![question]!;
        if (right === undefined) broken += given === was.given ? 0 : UNREVIEWED;
        else if (right && !was.right) mended++;
        else if (!right && was.right) broken++;
      });
    }
    onProgress?.((fold + 1) / (folds + 1));
  }
  return mended - broken > SIGNIFICANCE * Math.sqrt(mended + broken)
    ? extended(lessons)
    : { lexicon, first, second, groups };
}

/** For each field: its label, then its group if the lesson knows it. */
function outcomesOf(ranker: Ranker, { layout, phrases, answers }: Lesson): Outcome[] {
  const { decisions, captionReader } = rankFields(layout, phrases, ranker);
  const groups = groupsOf(layout, phrases, decisions, captionReader(decisions));
  const outcome = (given: string | undefined, wanted: string | null | undefined, accept: string[] = []): Outcome => {
    if (wanted === undefined) return { given, right: undefined };
    return {
      given,
      right: wanted && given ? [wanted, ...accept].some((text) => sameLabel(text, given)) : !wanted && !given,
    };
  };
  return decisions.flatMap(({ chosen }, field) => {
    const { label, accept, group } = answers[field] ?? {};
    const ofLabel = outcome(chosen.wording?.label, label, accept);
    return group === undefined ? ofLabel : [ofLabel, outcome(groups[field]?.wording.label, group)];
  });
}
