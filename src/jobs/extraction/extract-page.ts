import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { savePages, type PageName, type PageToSave, type SavedPage } from '../../catalog/pages/save-pages.js';
import { FormlexError } from '../../common/errors.js';
import { withoutCredentials } from '../../net/redact.js';
import type { PageInput } from '../../render/options.js';
import type { Renderer, Rendering } from '../../render/renderer.js';
import { parseSnapshot, snapshotDigest } from '../../snapshot/format.js';
import { INTERNAL_ERROR } from '../internal-error.js';
import type { Services } from '../services.js';
import { chooseVersions, type ChosenVersions } from './choose-versions.js';
import { pageNameOf, pageRequestOf, type Destination, type PageOrder, type PageRequest } from './page-request.js';

/** Renders, labels and stores one page. If any step fails, nothing is stored. */
export async function extractPage(services: Services, order: PageOrder): Promise<SavedPage> {
  const request = pageRequestOf(order);
  const models = await chooseVersions(services.store.db, request.name.domain, request.versions);
  const rendering = await renderPage(services, request);
  return savePage(services, await analysePage(services, request.name, rendering, models));
}

/** As `extractPage`, for a snapshot that someone else's browser took. */
export async function ingestSnapshot(services: Services, given: unknown, destination: Destination): Promise<SavedPage> {
  const snapshot = parseSnapshot(given);
  snapshot.url &&= withoutCredentials(snapshot.url);
  const url = /^https?:/.test(snapshot.url ?? '') ? snapshot.url : null;
  const name = pageNameOf(destination, url, snapshotDigest(snapshot));
  const models = await chooseVersions(services.store.db, name.domain, destination);
  return savePage(services, await analysePage(services, name, { snapshot, pictures: [] }, models));
}

export async function renderPage(services: Services, request: PageRequest, signal?: AbortSignal): Promise<Rendering> {
  const stopTimer = services.telemetry.renders.startTimer();
  try {
    const rendering = await renderRequest(services.renderer, request, signal);
    stopTimer({ outcome: 'OK' });
    return rendering;
  } catch (error) {
    stopTimer({ outcome: error instanceof FormlexError ? error.code : INTERNAL_ERROR.code });
    throw error;
  }
}

async function renderRequest(renderer: Renderer, request: PageRequest, signal?: AbortSignal): Promise<Rendering> {
  const options = { ...request.options, signal };
  const render = async (input: PageInput): Promise<Rendering> =>
    request.pictures
      ? renderer.renderWithPictures(input, options)
      : { snapshot: await renderer.render(input, options), pictures: [] };
  if (!('mhtml' in request.content)) return render(request.content);

  // The browser opens an archive only from a file.
  const folder = await mkdtemp(join(tmpdir(), 'formlex-'));
  try {
    const file = join(folder, 'page.mhtml');
    await writeFile(file, request.content.mhtml);
    return await render({ file });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export async function analysePage(
  { threads }: Services,
  name: PageName,
  { snapshot, pictures }: Rendering,
  { labels, types, ...versionIds }: ChosenVersions,
): Promise<PageToSave> {
  const analysis = await threads.runBrief('analyseSnapshot', { snapshot, labels, types });
  return { ...name, ...versionIds, ...analysis, pictures };
}

async function savePage({ store }: Services, page: PageToSave): Promise<SavedPage> {
  const [saved] = await store.write((tx) => savePages(store, tx, [page]));
  return saved!;
}
