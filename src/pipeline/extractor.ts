import { FormlexError } from '../common/errors.js';
import { mapAhead } from '../common/map-ahead.js';
import { snapshotOfPage, type Page } from '../render/held-page.js';
import type { PageInput, RenderOptions } from '../render/options.js';
import type { Renderer } from '../render/renderer.js';
import type { Snapshot } from '../snapshot/types.js';
import type { ExtractedPage } from './analyse.js';
import { createRenderer, type BrowserChoice } from './create-renderer.js';
import type { ModelChoice } from './choose-models.js';

export type ExtractorOptions = ModelChoice & BrowserChoice;

/** A page to render, a Puppeteer page that the caller holds, or a snapshot taken by the capture script. */
export type ExtractInput = PageInput | { page: Page } | { snapshot: unknown };

export type Outcome<Input> = { input: Input; page: ExtractedPage } | { input: Input; error: FormlexError };

type Analysis = (snapshot: Snapshot) => ExtractedPage;

/** The models and their code take as long to load as the browser to start, so they load meanwhile. */
async function loadAnalysis(choice: ModelChoice): Promise<Analysis> {
  const [{ chooseModels }, { analyse }] = await Promise.all([import('./choose-models.js'), import('./analyse.js')]);
  const { labels, types } = await chooseModels(choice);
  return (snapshot) => analyse(snapshot, { labels: labels.data, types: types.data });
}

/** Labels the forms of pages. Keeps one browser warm from the first page that needs it until `close`. */
export class Extractor {
  readonly #options: ExtractorOptions;
  readonly #renderer: Renderer;
  #analysis: Promise<Analysis> | undefined;

  constructor(options: ExtractorOptions = {}) {
    this.#options = options;
    this.#renderer = createRenderer(options);
  }

  async extract(input: ExtractInput, options?: RenderOptions): Promise<ExtractedPage> {
    const [snapshot, analysis] = await Promise.all([this.snapshot(input, options), this.#loadAnalysis()]);
    return analysis(snapshot);
  }

  /** Works on several pages at a time, and yields their outcomes in the order given. A bad page fails alone. */
  async *extractAll<Input extends ExtractInput>(
    inputs: Iterable<Input>,
    options?: RenderOptions,
  ): AsyncGenerator<Outcome<Input>> {
    yield* mapAhead(inputs, 16 * this.#renderer.concurrency, async (input): Promise<Outcome<Input>> => {
      try {
        return { input, page: await this.extract(input, options) };
      } catch (error) {
        await this.#loadAnalysis(); // A model that can't be read is no fault of the page's.
        if (error instanceof FormlexError && error.code !== 'NO_BROWSER') return { input, error };
        throw error;
      }
    });
  }

  /** What the browser sees of a page, as plain data that can be stored, and labelled later without a browser. */
  async snapshot(input: ExtractInput, options?: RenderOptions): Promise<Snapshot> {
    if ('snapshot' in input) return (await import('../snapshot/format.js')).parseSnapshot(input.snapshot);
    return 'page' in input ? snapshotOfPage(input.page, options) : this.#renderer.render(input, options);
  }

  close(): Promise<void> {
    return this.#renderer.close();
  }

  #loadAnalysis(): Promise<Analysis> {
    return (this.#analysis ??= loadAnalysis(this.#options));
  }
}

/** Extracts one page and closes the browser. For more pages, keep an `Extractor`. */
export async function extract(
  input: ExtractInput,
  options: ExtractorOptions & RenderOptions = {},
): Promise<ExtractedPage> {
  const extractor = new Extractor(options);
  try {
    return await extractor.extract(input, options);
  } finally {
    await extractor.close();
  }
}
