// Trains models/generic.types.model and models/checkout.types.model on the train split of the forms corpus.
import { trainingExamples, TYPE_DOMAINS } from '../bench/matching/type-examples.js';
import { packagePath } from '../src/common/package-path.js';
import { trainTypes } from '../src/matching/types/train.js';
import { writeModel } from '../src/pipeline/model-file.js';

const MOZILLA = "Mozilla's form-autofill team (Enndeakin/mozilla-autofill-generation, MPL-2.0)";

const ABOUT = {
  generic: {
    description: 'Types of the fields of log-in, sign-up, search and contact forms.',
    credit: `Trained on pages and types from Formasaurus's contributors (scrapinghub/Formasaurus, MIT) and ${MOZILLA}.`,
  },
  checkout: {
    description: 'Types of the fields of address and payment forms, mostly HTML autocomplete tokens.',
    credit: `Trained on pages and types from ${MOZILLA}.`,
  },
};

for (const domain of TYPE_DOMAINS) {
  const path = packagePath(`models/${domain}.types.model`);
  const data = trainTypes(await trainingExamples(domain));
  await writeModel(path, {
    kind: 'FIELD_TYPES',
    domain,
    algorithm: 'xcrf',
    parameters: {},
    seed: 1,
    ...ABOUT[domain],
    data,
  });
  console.log(`Wrote ${path}`);
}
