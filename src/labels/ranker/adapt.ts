import type { OnProgress } from '../../common/progress.js';
import { boost } from '../../learn/boost.js';
import type { Lesson } from '../lessons.js';
import { compileRanker, type Ranker } from './model.js';
import { PROGRESS, trainStages, type Fit } from './train.js';

const SETTINGS = { rounds: 40, leaves: 4, rate: 0.2, ridge: 3, leastEvidence: 0.5, featureShare: 0.3 };

/** Adds small trees to each of a ranker's forests. They grow only where the base is wrong or unsure. */
export function adaptRanker(base: Ranker, lessons: Lesson[], seed: number, onProgress?: OnProgress): Ranker {
  const { lexicon } = compileRanker(base);
  const fit: Fit = (stage, questions, features) => {
    const forest = boost(questions, features, { ...SETTINGS, seed, base: base[stage] });
    onProgress?.(PROGRESS[stage][1]);
    return forest;
  };
  return { lexicon: base.lexicon, ...trainStages(lessons, () => lexicon, fit) };
}
