// What users stored with any release must open in this one. `npm run formats` saves the present release's files.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, constants } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { SAMPLE_LABELS, sampleDocument } from '../../scripts/support/sample-models.js';
import { packagePath } from '../../src/common/package-path.js';
import { analyse } from '../../src/pipeline/analyse.js';
import { readModel } from '../../src/pipeline/model-file.js';
import { decodeSnapshot, parseSnapshot } from '../../src/snapshot/format.js';
import { labelTree } from '../../src/trees/label.js';
import { createEmptyDatabase } from '../support/backup.js';
import { formlex } from '../support/cli.js';
import type { TestDatabase } from '../support/database.js';
import { scratchFolder } from '../support/scratch.js';
import { eventually, TestServer } from '../support/server.js';

const ROOT = packagePath('test/fixtures/formats');

const STORED = `{
  forms(domain: "sample") { edges { node { elements { mapping { label } candidates(first: 1) { features { name } } } } } }
}`;

/** Features are worked out on demand, so they show that the stored snapshot and model open. */
async function expectToServe(database: TestDatabase) {
  const server = await new TestServer(database, {}).start();
  try {
    const { elements } = (await server.query(STORED)).forms.edges[0].node;
    expect(elements.map(({ mapping }: any) => mapping.label)).toEqual(SAMPLE_LABELS.with(0, 'Corrected'));
    expect(elements[1].candidates[0].features.length).toBeGreaterThan(0);
    // This server may not reach the webhook's address, so the delivery that was queued ends there.
    const failed = '{ webhooks { edges { node { deliveries(state: FAILED) { totalCount } } } } }';
    await eventually(async () => (await server.query(failed)).webhooks.edges[0].node.deliveries.totalCount === 1);
  } finally {
    await server.close();
  }
}

describe.each(readdirSync(ROOT))('what release %s stored', (release) => {
  const pathOf = (name: string) => join(ROOT, release, name);

  test.each(['ranker', 'labelex'])('its snapshot is labelled by its %s model', async (algorithm) => {
    const snapshot = parseSnapshot(decodeSnapshot(readFileSync(pathOf('page.snapshot'))));
    const labels = await readModel(pathOf(`${algorithm}.model`), 'LABELS');
    const types = await readModel(pathOf('types.model'), 'FIELD_TYPES');
    const { fields } = analyse(snapshot, { labels: labels.data, types: types.data }).forms[0]!;
    expect(fields.map(({ label }) => label)).toEqual(SAMPLE_LABELS);
    expect(fields[2]!.type).toBe('email');
  });

  test('its tree model labels a document', async () => {
    const { data } = await readModel(pathOf('tree.model'), 'TREE');
    expect(labelTree(sampleDocument(), data).nodes.map(({ label }) => label)).toEqual(['title', 'author']);
  });

  test('its backup is restored and served', async () => {
    const database = await createEmptyDatabase();
    expect(await formlex(['restore', pathOf('store.backup')], { env: database.env })).toMatchObject({ status: 0 });
    await expectToServe(database);
  });

  test('its embedded database is served', async () => {
    const params = { [constants.BROTLI_DECODER_PARAM_LARGE_WINDOW]: 1 };
    const input = brotliDecompressSync(readFileSync(pathOf('database.tar.br')), { params });
    const folder = scratchFolder();
    execFileSync('tar', ['-xf', '-'], { cwd: folder, input });
    await expectToServe({ env: { DATABASE_URL: '', FORMLEX_DATA_DIR: folder }, drop: async () => {} } as TestDatabase);
  });
});
