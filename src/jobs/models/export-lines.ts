import { listPages, readStoredPages } from '../../catalog/pages/read-stored-pages.js';
import { chunks } from '../../common/collections.js';
import type { ModelFile } from '../../registry/model-files.js';
import type { Domain } from '../../store/generated/client.js';
import type { Services } from '../services.js';
import { READ_AT_ONCE } from './supplies.js';

/** A domain's reviewed forms as a gold file, a part at a time. */
export async function* exportGold({ store: { db }, threads }: Services, domain: Domain): AsyncGenerator<string> {
  const ids = (await listPages(db, domain.id)).filter((page) => page.reviewed).map((page) => page.id);
  for (const batch of chunks(ids, READ_AT_ONCE)) {
    yield await threads.run('goldLines', await readStoredPages(db, batch, 'reviewed'));
  }
}

/** The candidates of a domain's fields as a label model sees them, a part at a time. */
export async function* exportCandidates(
  { store: { db }, threads }: Services,
  domain: Domain,
  model: ModelFile,
): AsyncGenerator<string> {
  const ids = (await listPages(db, domain.id)).map((page) => page.id);
  // A field's features take far more room than its page's snapshot.
  for (const batch of chunks(ids, READ_AT_ONCE / 5)) {
    yield await threads.run('candidateLines', { pages: await readStoredPages(db, batch, 'present'), model });
  }
}
