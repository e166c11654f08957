// FUZZ_ROUNDS=5000 FUZZ_SEED=2 searches further.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from '@jest/globals';
import { makeSamples, sampleDocument, type Samples } from '../../scripts/support/sample-models.js';
import { FormlexError } from '../../src/common/errors.js';
import { seededRandom, type Random } from '../../src/common/random.js';
import { judgeLabels } from '../../src/labels/judge.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import type { Example } from '../../src/labels/types.js';
import { analyse } from '../../src/pipeline/analyse.js';
import { readExamples } from '../../src/pipeline/examples.js';
import { goldFieldsOf } from '../../src/pipeline/gold.js';
import { decodeModel, encodeModel, type Model } from '../../src/pipeline/model-file.js';
import { encodeSnapshot } from '../../src/snapshot/format.js';
import { readBackup } from '../../src/store/backup/read-backup.js';
import { restoreBackup } from '../../src/store/backup/restore-backup.js';
import { createLogger } from '../../src/store/logger.js';
import { labelTree } from '../../src/trees/label.js';
import { backupOf, connectTo, dropTables } from '../support/backup.js';
import { damageBytes, damageJson } from '../support/damage.js';
import { createDatabase } from '../support/database.js';
import { scratchFolder } from '../support/scratch.js';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 200);
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const folder = scratchFolder();
let samples: Samples;
beforeAll(async () => void (samples = await makeSamples()));

function saved(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Damages a gzipped file of JSON lines: its packing, its text, or most often one value. */
function damaged(packed: Uint8Array, random: Random) {
  const roll = random();
  if (roll < 0.1) return damageBytes(packed, random);
  if (roll < 0.2) return gzipSync(damageBytes(gunzipSync(packed), random), { level: 0 });
  const lines = gunzipSync(packed).toString().trimEnd().split('\n');
  const at = Math.floor(random() * lines.length);
  return gzipSync(lines.with(at, JSON.stringify(damageJson(JSON.parse(lines[at]!), random))).join('\n'), { level: 0 });
}

/** `use` must take the sound file. It must refuse each damaged one with a clear error, or else work with it. */
async function expectOnlyClearErrors(sound: Uint8Array, use: (bytes: Uint8Array) => unknown, rounds = ROUNDS) {
  await use(sound);
  const faults = new Map<string, string>();
  let refused = 0;
  for (let round = 0; round < rounds; round++) {
    try {
      await use(damaged(sound, seededRandom(SEED * 1e6 + round)));
    } catch (error: any) {
      if (error instanceof FormlexError) refused++;
      else faults.set(error.message, `round ${round}: ${error.stack.split('\n', 3).join('')}`);
    }
  }
  expect([...faults.values()]).toEqual([]);
  expect(refused).toBeGreaterThan(rounds / 10);
}

function useExample(example: Example) {
  const { ranker, types } = samples.models;
  analyse(example.snapshot, { labels: ranker.data, types: types.data });
  judgeLabels(example, labelSnapshot(example.snapshot, ranker.data));
}

function useModel({ kind, data }: Model) {
  const sound = { labels: samples.models.ranker.data, types: samples.models.types.data };
  if (kind === 'TREE') labelTree(sampleDocument(), data);
  else analyse(samples.snapshot, kind === 'LABELS' ? { ...sound, labels: data } : { ...sound, types: data });
}

test.each(['ranker', 'labelex', 'types', 'tree'] as const)('a damaged %s model ends only in clear errors', (name) =>
  expectOnlyClearErrors(encodeModel(samples.models[name]), (bytes) => useModel(decodeModel(bytes, name))),
);

test('a damaged snapshot file ends only in clear errors', () => {
  const gold = saved(
    'named.jsonl',
    JSON.stringify({ snapshot: 'page.snapshot', fields: goldFieldsOf(samples.snapshot, samples.answers) }),
  );
  return expectOnlyClearErrors(encodeSnapshot(samples.snapshot), async (bytes) => {
    saved('page.snapshot', bytes);
    (await readExamples([gold])).forEach(useExample);
  });
});

test('a damaged gold file ends only in clear errors', () => {
  const { snapshot, answers } = samples;
  const gold = gzipSync(JSON.stringify({ snapshot, site: 'a', fields: goldFieldsOf(snapshot, answers) }));
  return expectOnlyClearErrors(gold, async (bytes) =>
    (await readExamples([saved('gold.jsonl.gz', bytes)])).forEach(useExample),
  );
});

test('a damaged backup ends only in clear errors, and restores nothing', async () => {
  const source = await createDatabase();
  const store = await source.open();
  await store.write(async (tx) => {
    const domain = await tx.domain.create({ data: { name: 'shop' } });
    const jobs = await tx.job.createManyAndReturn({
      data: Array(20).fill({ kind: 'TRAIN', input: {}, domainId: domain.id }),
    });
    await store.queues.send(
      tx,
      'jobs',
      jobs.map(({ id }) => ({ data: { jobId: id } })),
    );
  });
  const sound = await backupOf(store.database).finally(() => store.close());
  const database = await connectTo(source);
  const restore = async (bytes: Uint8Array) => {
    await dropTables(database);
    await restoreBackup(database, readBackup(saved('a.backup', bytes)), createLogger({ logLevel: 'silent' })).catch(
      async (error) => {
        expect((await database.pool.query("SELECT FROM pg_tables WHERE schemaname = 'public'")).rows).toEqual([]);
        throw error;
      },
    );
  };
  await expectOnlyClearErrors(sound, restore, ROUNDS / 8).finally(() => database.close().then(source.drop));
});
