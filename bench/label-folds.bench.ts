// The shipped model's recipe, cross-validated by site over train: dev has too few styled pages, groups and unlabelled fields.
import { generatedExamples } from '../scripts/label-training/generated-pages.js';
import { trainingSet } from '../scripts/label-training/training-set.js';
import { summarise } from '../src/common/metrics.js';
import { seededRandom, shuffled } from '../src/common/random.js';
import { trainLabels } from '../src/labels/train.js';
import type { NamedExample } from '../src/pipeline/examples.js';
import { corpusExamples } from './corpus.js';
import { judgeModel, percent } from './labels/scoring.js';
import { report } from './support.js';

const FOLDS = 3;

const undeclared = await corpusExamples('train', 'undeclared');
const unlinked = await corpusExamples('train', 'unlinked');
const generated = await generatedExamples();
const sites = shuffled([...new Set([...undeclared, ...unlinked].map(({ site }) => site))], seededRandom(1));
const foldOf = new Map(sites.map((site, place) => [site, place % FOLDS]));

const folds = Array.from({ length: FOLDS }, (_, fold) => {
  const isHeldOut = ({ site }: NamedExample): boolean => foldOf.get(site) === fold;
  const rest = (examples: NamedExample[]): NamedExample[] => examples.filter((example) => !isHeldOut(example));
  const model = trainLabels(trainingSet({ undeclared: rest(undeclared), unlinked: rest(unlinked), generated }));
  return {
    undeclared: judgeModel(undeclared.filter(isHeldOut), model),
    unlinked: judgeModel(unlinked.filter(isHeldOut), model),
  };
});

for (const gold of ['undeclared', 'unlinked'] as const) {
  const slices = Object.entries(summarise(folds.flatMap((fold) => fold[gold]))).filter(([, { wanted }]) => wanted > 0);
  report(
    `Labels on train, ${gold}, in ${FOLDS} folds by site`,
    ['slice', 'wanted', 'precision', 'recall', 'F1', 'calibration error'],
    slices.map(([name, slice]) => [
      name,
      slice.wanted,
      ...[slice.precision, slice.recall, slice.f1].map(percent),
      slice.calibrationError?.toFixed(3) ?? null,
    ]),
  );
}
