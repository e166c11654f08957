// Trains models/generic.labels.model on the train split of the forms corpus and on generated forms.
import { corpusExamples } from '../bench/corpus.js';
import { packagePath } from '../src/common/package-path.js';
import { trainLabels } from '../src/labels/train.js';
import { writeModel } from '../src/pipeline/model-file.js';

import { generatedExamples } from './label-training/generated-pages.js';
import { trainingSet } from './label-training/training-set.js';

const SEED = 1;

const examples = trainingSet({
  undeclared: await corpusExamples('train', 'undeclared'),
  unlinked: await corpusExamples('train', 'unlinked'),
  generated: await generatedExamples(),
});
const path = packagePath('models/generic.labels.model');
await writeModel(path, {
  kind: 'LABELS',
  domain: 'generic',
  algorithm: 'ranker',
  parameters: { pages: examples.length },
  seed: SEED,
  description: 'Finds the labels of fields on any site.',
  credit:
    'Trained on pages collected by Mozilla (MPL-2.0), Formasaurus (MIT), Chromium (BSD-3-Clause), DuckDuckGo (Apache-2.0) ' +
    'and Bananalyzer (MIT). Their labels are those that the authors of the pages declared, or else model-labelled.',
  data: trainLabels(examples, { seed: SEED }),
});
console.log(`Wrote ${path} from ${examples.length} pages.`);
