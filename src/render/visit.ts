import type { Protocol } from 'puppeteer-core';
import { holdsFields } from '../snapshot/join-frames.js';
import { applySettings } from './apply-settings.js';
import type { Reading } from './injected/main.js';
import { intercept, type Decision, type PausedRequest } from './intercept.js';
import type { LiveTab } from './live-tab.js';
import { connectionError, replyError } from './load-errors.js';
import { localReply } from './local-files.js';
import { LOCAL_ORIGIN } from './local-origin.js';
import type { RenderOptions } from './options.js';
import { isProtocolError, PageReader } from './page-reader.js';
import type { PageSource } from './page-source.js';
import { PageWatch } from './page-watch.js';
import { readOwnSite } from './read-own-site.js';

/** How long to wait for requests that don't end, in milliseconds: at first, and again while no field shows. */
const PATIENCE = { first: 3000, whileEmpty: 7000 };

/** Chromium shows an archive that it can't read as a head and a body with nothing in them. */
const EMPTY_DOCUMENT_NODES = 2;

/** Most of a page's requests and bytes. An image's `alt` is read without it. */
const IMAGES = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'avif'].map((type) => ({
  urlPattern: `*://*:*/*.${type}`,
  block: true,
}));

/** One page's stay in a live tab. */
export class Visit {
  readonly watch: PageWatch;
  reader!: PageReader;
  /** Whether the page has asked in vain for data or code since it was cut off. */
  wantedNetwork = false;
  private isCutOff = false;

  constructor(
    private readonly live: LiveTab,
    private readonly source: PageSource,
    private readonly options: RenderOptions,
  ) {
    this.watch = new PageWatch(live.tab, live.clock);
    intercept(live.tab, (paused) => this.decide(paused));
  }

  /** Loads the page, waits until it has settled, and reads it. */
  async load(withImages: boolean): Promise<Reading> {
    const { watch, source, options } = this;
    const { tab } = this.live;
    const patterns: Protocol.Fetch.RequestPattern[] = [{ resourceType: 'Media' }];
    // A URL may hold credentials, so no pattern stands for an origin.
    if (options.headers) patterns.push({ urlPattern: '*' });
    else if (source.html !== undefined) patterns.push({ urlPattern: `${LOCAL_ORIGIN}/*` });
    await Promise.all([
      tab.session.send('Fetch.enable', { patterns }),
      tab.session.send('Network.setBlockedURLs', { urlPatterns: withImages ? [] : IMAGES }),
      applySettings(tab, source.url, options),
    ]);
    const { errorText } = await tab.session.send('Page.navigate', { url: source.url.href });
    // A download, such as a PDF, ends the navigation with an error too.
    if (errorText) throw (watch.response && replyError(watch.response)) ?? this.failure(errorText);

    for (let patience = PATIENCE.first; ;) {
      const hasEnded = await watch.settled(patience);
      const reading = await this.readSteady();
      if (!reading) continue;
      const error = watch.response && replyError(watch.response, reading.isChallenge);
      if (watch.failure) throw error ?? this.failure(watch.failure.reason);
      if (source.url.protocol === 'file:' && reading.capture.counts.nodes <= EMPTY_DOCUMENT_NODES)
        throw this.failure('empty');
      if (error && source.html === undefined) throw error;
      if (hasEnded || patience === PATIENCE.whileEmpty || holdsFields(reading.capture)) return reading;
      patience = PATIENCE.whileEmpty;
    }
  }

  /** From here on nothing leaves the page: suspending its proxy ends open sockets and workers' requests too. */
  async cutOff(): Promise<void> {
    this.isCutOff = true;
    this.live.proxy.suspend();
    const { session } = this.live.tab;
    // Going back is the one navigation that makes no request and can't be cancelled.
    await Promise.all([session.send('Fetch.enable'), session.send('Page.resetNavigationHistory').catch(() => {})]);
  }

  private failure(reason: string): Error {
    return connectionError(this.watch.failure?.url ?? this.source.url.href, reason, this.live.proxy);
  }

  /** Gives nothing if another document came meanwhile. */
  private async readSteady(): Promise<Reading | undefined> {
    const { documents } = this.watch;
    const { session, id } = this.live.tab;
    this.reader = new PageReader(session, id, { inUse: false });
    try {
      const reading = await this.reader.read();
      return this.watch.documents === documents ? reading : undefined;
    } catch (error) {
      if (isProtocolError(error) && this.watch.documents !== documents) return undefined;
      throw error;
    }
  }

  private async decide(paused: PausedRequest): Promise<Decision> {
    const { source, options, isCutOff, live } = this;
    const { request, resourceType, frameId } = paused;
    const url = new URL(request.url);
    const leavesPage = resourceType === 'Document' && frameId === live.tab.id;
    if (resourceType === 'Media' || (isCutOff && leavesPage)) return 'refuse';
    if (url.origin === LOCAL_ORIGIN) return localReply(url, source);
    const headers = { ...request.headers, ...(url.origin === source.url.origin && options.headers) };
    if (!isCutOff) return { continueWith: headers };
    const reply = options.allowReads && (await readOwnSite(live.network, this.watch.response!.url, paused, headers));
    if (!reply && ['XHR', 'Fetch', 'Script', 'Document'].includes(resourceType)) this.wantedNetwork = true;
    return reply || 'refuse';
  }
}
