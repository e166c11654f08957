// Field types, correspondences and mediated schemas. `tsx bench/matching.bench.ts pairs` runs one part.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { percent } from '../src/cli/terminal.js';
import { scoresOf, type Scores, type Tally } from '../src/common/metrics.js';
import { packagePath } from '../src/common/package-path.js';
import { WEIGHTS } from '../src/matching/scores.js';
import { trainTypes } from '../src/matching/types/train.js';
import { typeSnapshot } from '../src/matching/types/type-snapshot.js';
import { readModel } from '../src/pipeline/model-file.js';
import { shippedModelPath } from '../src/pipeline/shipped-models.js';
import { fitWeights, groupsOf, readPairs, tallyPairs, type Pair } from './matching/pairs.js';
import { tallyTel8 } from './matching/schemas.js';
import { scoreTypes, trainingExamples, TYPE_DOMAINS, typeExamples } from './matching/type-examples.js';
import { report, timed } from './support.js';

const SCORES = ['precision', 'recall', 'F1'];
const FOLDS = 5;

function cells({ precision, recall, f1 }: Scores): string[] {
  return [precision, recall, f1].map(percent);
}

async function types(): Promise<void> {
  const [accuracy, cost]: (string | number)[][][] = [[], []];
  for (const domain of TYPE_DOMAINS) {
    const path = shippedModelPath('FIELD_TYPES', domain);
    const { result: shipped, seconds: reading } = await timed(() => readModel(path, 'FIELD_TYPES'));
    const [train, dev] = [await trainingExamples(domain), await typeExamples('dev', domain)];
    const typing = await timed(() =>
      train.reduce((sum, { snapshot, mappings }) => sum + typeSnapshot(snapshot, mappings, shipped.data).size, 0),
    );
    cost!.push([
      domain,
      Math.round(statSync(path).size / 1024),
      Math.round(1000 * reading),
      Math.round(typing.result / typing.seconds),
    ]);
    for (const cliques of ['triangles', 'edges', 'nodes'] as const) {
      const scores = scoreTypes(dev, cliques === 'triangles' ? shipped.data : trainTypes(train, { cliques }));
      accuracy!.push([
        domain,
        cliques === 'triangles' ? 'triangles (shipped)' : cliques,
        ...cells(scores),
        scores.calibrationError!.toFixed(3),
      ]);
    }
  }
  report('Types on dev', ['domain', 'cliques', ...SCORES, 'calibration error'], accuracy!);
  report('Cost of the shipped type models', ['domain', 'kB', 'ms to read', 'fields/s'], cost!);
}

async function pairs(): Promise<void> {
  const all = await readPairs();
  const groups = groupsOf(all);
  const folds = Array.from({ length: FOLDS }, (): Pair[] => []);
  for (const group of groups) folds.sort((a, b) => a.length - b.length)[0]!.push(...group);
  const crossed: Tally = { wanted: 0, given: 0, right: 0 };
  for (const fold of folds) {
    const tally = tallyPairs(fold, fitWeights(all.filter((pair) => !fold.includes(pair))));
    for (const count of ['wanted', 'given', 'right'] as const) crossed[count] += tally[count];
  }
  report(
    'Correspondences',
    ['pairs', 'weights', ...SCORES],
    [
      ['all', `cross-validated, ${groups.length} groups of sites in ${FOLDS} folds`, ...cells(scoresOf(crossed))],
      ['all', 'shipped', ...cells(scoresOf(tallyPairs(all, WEIGHTS)))],
      ['without the two large groups', 'shipped', ...cells(scoresOf(tallyPairs(groups.slice(2).flat(), WEIGHTS)))],
    ],
  );
  const fitted = Object.entries(fitWeights(all));
  report(
    'Weights fitted to all pairs',
    fitted.map(([name]) => name),
    [fitted.map(([, weight]) => weight.toFixed(1))],
  );
}

async function schemas(): Promise<void> {
  report('Concepts on TEL-8', SCORES, [cells(scoresOf(await tallyTel8()))]);
  const script = packagePath('bench/matching/schema-cost.ts');
  const rows = [1_250, 2_500, 5_000, 10_000].map(
    (count) =>
      JSON.parse(
        execFileSync(process.execPath, ['--import', 'tsx', script, String(count)], { encoding: 'utf8' }),
      ) as string[],
  );
  report(
    'Cost of a mediated schema',
    ['forms', 'fields', 'concepts', 'seconds', 'peak MB', 'seconds to add 100'],
    rows,
  );
}

for (const [name, run] of Object.entries({ types, pairs, schemas })) {
  if (process.argv.length === 2 || process.argv.includes(name)) await run();
}
