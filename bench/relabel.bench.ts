// Labelling stored forms again after a promotion, against extracting them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { savePages, type PageToSave } from '../src/catalog/pages/save-pages.js';
import { chunks } from '../src/common/collections.js';
import { chooseVersions } from '../src/jobs/extraction/choose-versions.js';
import { analysePage } from '../src/jobs/extraction/extract-page.js';
import { pageNameOf } from '../src/jobs/extraction/page-request.js';
import { openServices } from '../src/jobs/services.js';
import { decodeSnapshot } from '../src/snapshot/format.js';
import { parseSettings } from '../src/store/settings.js';
import { createDatabase, type TestDatabase } from '../test/support/database.js';
import { operation } from '../test/support/operations.js';
import { TestServer } from '../test/support/server.js';
import { runBatch } from './server/support.js';
import { formsSplit, report, timed } from './support.js';

const FORMS = 10_000;
const domain = 'dev';
const folder = join(formsSplit('dev'), 'pages');
const pages = readdirSync(folder).map((key) => ({ domain, key, html: readFileSync(join(folder, key), 'utf8') }));

/** Stores the extracted pages again under new keys until there are enough forms. Each copy is labelled on its own. */
async function multiply(database: TestDatabase, copies: number): Promise<void> {
  const services = await openServices(parseSettings(database.env));
  const { store } = services;
  const models = await chooseVersions(store.db, domain, {});
  const originals: PageToSave[] = [];
  for (const { id, data } of await store.db.snapshot.findMany()) {
    const rendering = { snapshot: decodeSnapshot(data), pictures: [] };
    originals.push(await analysePage(services, pageNameOf({ domain, key: id }, null, ''), rendering, models));
  }
  for (let copy = 0; copy < copies; copy++) {
    const renamed = originals.map((page) => ({
      ...page,
      ...pageNameOf({ domain, key: `${copy} ${page.key}` }, null, ''),
    }));
    for (const some of chunks(renamed, 100)) await store.write((tx) => savePages(store, tx, some));
  }
  await services.close();
}

async function finish(server: TestServer, { job }: { job: { id: string } }): Promise<{ modelVersion: { id: string } }> {
  const finished = await server.finishedJob(job.id, 'state error modelVersion { id }');
  if (finished.state !== 'SUCCEEDED') throw new Error(finished.error);
  return finished;
}

async function formCount(server: TestServer): Promise<number> {
  return (await server.query(`{ domain(name: "${domain}") { formCount } }`)).domain.formCount;
}

const database = await createDatabase();
const server = await new TestServer(database, {}).start();
try {
  const extracting = await timed(() => runBatch(server, pages));
  const extracted = await formCount(server);
  const train = `mutation { trainModel(input: { domain: "${domain}", kind: LABELS, sample: 50 }) { job { id } } }`;
  const { modelVersion } = await finish(server, (await server.query(train)).trainModel);

  await server.stop();
  await multiply(database, Math.ceil(FORMS / extracted) - 1);
  await server.start();
  await server.query(operation('Promote'), { id: modelVersion.id, force: true });
  const relabel = `mutation { relabelDomain(input: { domain: "${domain}" }) { job { id } } }`;
  const relabelling = await timed(async () => finish(server, (await server.query(relabel)).relabelDomain));

  const stored = await formCount(server);
  const [slow, fast] = [extracted / extracting.seconds, stored / relabelling.seconds];
  const row = [stored, slow.toFixed(0), fast.toFixed(0), `${(fast / slow).toFixed(1)}×`];
  report(
    'Labelling stored forms again (target: 10× extraction)',
    ['forms', 'extracted a second', 'labelled again a second', 'ratio'],
    [row],
  );
} finally {
  await server.close();
}
