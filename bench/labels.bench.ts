// Label accuracy on dev beside Chromium's, the LabelEx paper's experiments, versions for a domain, and speed.
import { existsSync } from 'node:fs';
import { groupBy } from '../src/common/collections.js';
import { summarise } from '../src/common/metrics.js';
import { packagePath } from '../src/common/package-path.js';
import type { LabelModel } from '../src/labels/model.js';
import { trainLabels } from '../src/labels/train.js';
import type { NamedExample } from '../src/pipeline/examples.js';
import { readModel } from '../src/pipeline/model-file.js';
import { corpusExamples } from './corpus.js';
import { chromiumLabels, FULL_CHROMIUM } from './labels/chromium.js';
import { reportAblations, reportPlacements } from './labels/paper.js';
import { judgeModel, percent, scoreLabels, type Slices } from './labels/scoring.js';
import { reportSpeed } from './labels/speed.js';
import { report } from './support.js';

const modelPath = packagePath('models/generic.labels.model');
const shipped = (await readModel(modelPath, 'LABELS')).data;
const train = await corpusExamples('train', 'undeclared');
const dev = await corpusExamples('dev', 'undeclared');
const unlinked = await corpusExamples('dev', 'unlinked');
const labelex = trainLabels(train, { algorithm: 'labelex' });

const scoresOn = (examples: NamedExample[], model: LabelModel): Slices => summarise(judgeModel(examples, model));
const f1s = (slices: Slices): (string | null)[] =>
  [slices.label, slices['label/entry']].map((slice) => percent(slice?.f1));

const rows = Object.entries({ 'Ranker (shipped)': shipped, LabelEx: labelex }).map(([name, model]) => {
  const both = [scoresOn(dev, model), scoresOn(unlinked, model)];
  return [name, ...both.flatMap(f1s), both.map(({ label }) => label!.calibrationError!.toFixed(3)).join(', ')];
});
if (existsSync(FULL_CHROMIUM)) {
  const { version, labels } = await chromiumLabels(dev);
  rows.push([`${version} autofill`, ...f1s(scoreLabels(dev, (example) => labels.get(example)!)), null, null, null]);
} else {
  console.log(`No full Chromium at ${FULL_CHROMIUM} to compare with. Install it, or set FORMLEX_FULL_CHROMIUM.`);
}
report(
  'Labels on dev (F1)',
  ['', 'undeclared', 'its entry fields', 'unlinked', 'its entry fields', 'calibration errors'],
  rows,
);

reportAblations(train, dev, labelex.vocabulary);
const sources = groupBy(train, ({ source }) => source!);
reportPlacements(sources);

report(
  'Generic and domain-specific versions (F1 on dev, undeclared)',
  ['source', 'fields', 'Simpson index', 'LabelEx, generic', 'LabelEx, specific', 'ranker, generic', 'ranker, specific'],
  ['formasaurus', 'mozilla'].map((source) => {
    const [own, asked] = [sources.get(source)!, dev.filter((example) => example.source === source)];
    const specific = trainLabels(own, { algorithm: 'labelex' });
    const scores = [labelex, specific, shipped, trainLabels(own, { base: shipped })].map(
      (model) => scoresOn(asked, model).label!,
    );
    return [
      source,
      scores[0]!.items,
      specific.vocabulary.simpsonIndex.toFixed(3),
      ...scores.map(({ f1 }) => percent(f1)),
    ];
  }),
);

await reportSpeed(shipped, modelPath, train, [...dev, ...unlinked]);
