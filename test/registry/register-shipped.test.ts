import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { writeModel } from '../../src/pipeline/model-file.js';
import type { ShippedModelFile } from '../../src/pipeline/shipped-models.js';
import { promote } from '../../src/registry/promote.js';
import { registerShippedModels } from '../../src/registry/register-shipped.js';
import { resolveVersion } from '../../src/registry/resolve-version.js';
import { rollBack } from '../../src/registry/roll-back.js';
import { requireDomain } from '../../src/store/ensure-domain.js';
import type { Store } from '../../src/store/store.js';
import { parseDocument } from '../../src/trees/document.js';
import { treeExamplesOf } from '../../src/trees/examples.js';
import { trainTree } from '../../src/trees/train.js';
import { createDatabase, type TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/scratch.js';

const folder = scratchFolder();
let database: TestDatabase;
let store: Store;

beforeAll(async () => {
  database = await createDatabase();
  store = await database.open();
});

afterAll(async () => {
  await store.close();
  await database.drop();
});

/** The model file of a made-up release. */
async function release(domain: string, number: number): Promise<ShippedModelFile[]> {
  const document = parseDocument({ format: 'xml', content: '<a><b/></a>' });
  const { crf } = trainTree(treeExamplesOf([{ document, labels: { '//b': `type t${number}` } }]));
  const path = join(folder, `${domain}-${number}.model`);
  const about = { domain, algorithm: 'xcrf', parameters: {}, seed: 0, description: '', credit: '' };
  await writeModel(path, { ...about, kind: 'FIELD_TYPES', data: { layers: [crf] } });
  return [{ domain, kind: 'FIELD_TYPES', path }];
}

const version = (domain: string, number?: number) => resolveVersion(store.db, { domain, kind: 'FIELD_TYPES', number });
const versionCount = (name: string) => store.db.modelVersion.count({ where: { model: { domain: { name } } } });

describe("a release's models", () => {
  test('arrive once, however many processes start, and replace those of the release before', async () => {
    const [first, second] = [await release('generic', 1), await release('generic', 2)];
    await Promise.all([registerShippedModels(store, first), registerShippedModels(store, first)]);
    await registerShippedModels(store, second);
    await registerShippedModels(store, first);
    expect(await versionCount('generic')).toBe(2);
    expect((await version('generic')).number).toBe(2);
  });

  test('never replace what a user promoted', async () => {
    const promotion = { versionId: (await version('generic', 1)).id, force: true, actor: 'ada' };
    await promote(store, promotion, () => Promise.reject(new Error('A forced promotion needs no trial.')));
    await registerShippedModels(store, await release('generic', 3));
    expect(await versionCount('generic')).toBe(3);
    expect((await version('generic')).number).toBe(1);
  });

  test('never undo a rollback', async () => {
    await registerShippedModels(store, await release('checkout', 1));
    await rollBack(store, await requireDomain(store.db, 'checkout'), 'FIELD_TYPES', 'ada');
    await registerShippedModels(store, await release('checkout', 2));
    expect((await version('checkout')).id).toBe((await version('generic')).id);
  });
});
