// Saves a small store of each format as this release writes it, for test/operations/formats.test.ts.
// Run it when a release's formats are final. The folders of earlier releases are never written again.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { packagePath } from '../src/common/package-path.js';
import { writeModel } from '../src/pipeline/model-file.js';
import { encodeSnapshot } from '../src/snapshot/format.js';
import { formlex } from '../test/support/cli.js';
import { createDatabase } from '../test/support/database.js';
import { serveOnLoopback } from '../test/support/http.js';
import { TestServer } from '../test/support/server.js';
import { makeSamples, SAMPLE_PAGE } from './support/sample-models.js';

const EXTRACT = `mutation ($html: String) {
  extractPage(input: { html: $html, domain: "sample" }) { page { forms { elements { id } } } }
}`;

/** The window spans the whole database, much of which repeats its templates and its log. */
const PACKING = {
  [constants.BROTLI_PARAM_QUALITY]: 9,
  [constants.BROTLI_PARAM_LARGE_WINDOW]: 1,
  [constants.BROTLI_PARAM_LGWIN]: 26,
};

async function saveFiles(folder: string): Promise<void> {
  const { snapshot, models } = await makeSamples();
  writeFileSync(join(folder, 'page.snapshot'), encodeSnapshot(snapshot));
  for (const [name, model] of Object.entries(models)) await writeModel(join(folder, `${name}.model`), model);
}

/** A page, a correction, and a delivery that is still queued because its receiver refuses it. */
async function fill(server: TestServer, receiver: string): Promise<void> {
  await server.query(`mutation { createWebhook(input: { url: "${receiver}", events: [PAGE_MAPPED] }) { secret } }`);
  const [{ id }] = (await server.query(EXTRACT, { html: SAMPLE_PAGE })).extractPage.page.forms[0].elements;
  await server.query(
    `mutation { annotateElement(input: { elementId: "${id}", label: "Corrected" }) { element { id } } }`,
  );
}

async function saveStore(folder: string): Promise<void> {
  const receiver = await serveOnLoopback((_request, response) => response.writeHead(503).end());
  const database = await createDatabase('');
  const server = await new TestServer(database, { FORMLEX_ALLOW_HOSTS: new URL(receiver.url).host }).start();
  try {
    await fill(server, receiver.url);
    const { status, stderr } = await formlex(['backup', join(folder, 'store.backup'), '--server', server.url]);
    if (status !== 0) throw new Error(stderr);
    await server.stop();
    const archive = execFileSync('tar', ['-cf', '-', 'database'], {
      cwd: database.env.FORMLEX_DATA_DIR,
      maxBuffer: 2 ** 30,
    });
    writeFileSync(join(folder, 'database.tar.br'), brotliCompressSync(archive, { params: PACKING }));
  } finally {
    await Promise.all([server.close(), receiver.close()]);
  }
}

const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
const folder = packagePath(`test/fixtures/formats/${version}`);
mkdirSync(folder, { recursive: true });
await saveFiles(folder);
await saveStore(folder);
console.log(`Wrote test/fixtures/formats/${version}.`);
