// How the server's times grow with what it holds.
import { savePages } from '../src/catalog/pages/save-pages.js';
import { chooseVersions } from '../src/jobs/extraction/choose-versions.js';
import { analysePage } from '../src/jobs/extraction/extract-page.js';
import { pageNameOf } from '../src/jobs/extraction/page-request.js';
import { openServices } from '../src/jobs/services.js';
import { parseSettings } from '../src/store/settings.js';
import type { TestDatabase } from '../test/support/database.js';
import { operation } from '../test/support/operations.js';
import { TestServer } from '../test/support/server.js';
import { medianMs, onEachDatabase, smallForm } from './server/support.js';
import { report } from './support.js';

const FORMS_A_PAGE = 5;
const PAGES_A_WRITE = 100;

/** Stores copies of one page under new keys, as extraction would, until the domain has `forms` forms. */
async function fill(database: TestDatabase, forms: number): Promise<void> {
  const services = await openServices(parseSettings(database.env));
  const { store, renderer } = services;
  const nameOf = (key: number): ReturnType<typeof pageNameOf> => pageNameOf({ key: String(key) }, null, '');
  const snapshot = await renderer.render({ html: smallForm(0).repeat(FORMS_A_PAGE) });
  const page = await analysePage(
    services,
    nameOf(0),
    { snapshot, pictures: [] },
    await chooseVersions(store.db, 'generic', {}),
  );
  for (let stored = await store.db.page.count(); stored * FORMS_A_PAGE < forms; stored += PAGES_A_WRITE) {
    const copies = Array.from({ length: PAGES_A_WRITE }, (_, i) => ({ ...page, ...nameOf(stored + i) }));
    await store.write((tx) => savePages(store, tx, copies));
  }
  await store.db.$executeRaw`ANALYZE`; // Autovacuum does this within a minute of a load.
  await services.close();
}

async function readingTimes(database: TestDatabase, forms: number): Promise<number[]> {
  await fill(database, forms);
  const server = await new TestServer(database, {}).start();
  const time = (name: string, variables: Record<string, unknown>): Promise<number> => {
    const query = operation(name);
    return medianMs(100, () => server.query(query, variables));
  };
  try {
    const { edges, totalCount } = (
      await server.query('{ forms(last: 51) { totalCount edges { cursor node { id } } } }')
    ).forms;
    if (totalCount !== forms) throw new Error(`${totalCount} forms are stored, not ${forms}.`);
    return [
      await time('FormMappings', { id: edges[0].node.id }),
      await time('Forms', { domain: 'generic' }),
      await time('Forms', { domain: 'generic', after: edges[0].cursor }),
    ];
  } finally {
    await server.stop();
  }
}

await onEachDatabase(async (database, name) => {
  const [few, many] = [await readingTimes(database, 1_000), await readingTimes(database, 100_000)];
  const rows = ['FormMappings', 'Forms, first page', 'Forms, last page'].map((what, i) => {
    return [what, few[i]!.toFixed(1), many[i]!.toFixed(1), `${(many[i]! / few[i]!).toFixed(2)}×`, '≤ 1.5×'];
  });
  report(`Reading, ${name} (median ms)`, ['operation', '1,000 forms', '100,000 forms', 'ratio', 'target'], rows);
});
