import type { Protocol } from 'puppeteer-core';
import { InputError } from '../common/errors.js';
import { startGuardProxy, type GuardProxy } from '../net/guard-proxy.js';
import type { NetworkOptions } from '../net/guarded-network.js';
import type { BrowserProcess } from './browser-process.js';
import type { Reading } from './injected/main.js';
import { intercept, type Decision, type PausedRequest } from './intercept.js';
import { connectionError, replyError } from './load-errors.js';
import { localReply } from './local-files.js';
import { LOCAL_ORIGIN } from './local-origin.js';
import type { RenderOptions } from './options.js';
import { isProtocolError, PageReader } from './page-reader.js';
import type { PageSource } from './page-source.js';
import { PageWatch } from './page-watch.js';
import { readOwnSite } from './read-own-site.js';
import type { Tab } from './tab.js';

/** How long to wait for requests that don't end, in milliseconds: at first, and again while no field shows. */
const PATIENCE = { first: 3000, whileEmpty: 7000 };

/** A tab, a context and a guard proxy that serve one page and no other. */
export class LiveTab {
  reader!: PageReader;
  /** Whether the page has asked in vain for data or code since it was cut off. */
  wantedNetwork = false;
  private proxyClosed: Promise<void> | undefined;

  private constructor(
    readonly tab: Tab,
    readonly watch: PageWatch,
    private readonly proxy: GuardProxy,
    private readonly network: NetworkOptions,
  ) {}

  static async open(browser: BrowserProcess, network: NetworkOptions): Promise<LiveTab> {
    const proxy = await startGuardProxy(network);
    try {
      const tab = await browser.openTab(proxy.url);
      const { session } = tab;
      const live = new LiveTab(tab, new PageWatch(tab), proxy, network);
      const unbuffered = { maxTotalBufferSize: 0, maxResourceBufferSize: 0 };
      await Promise.all([session.send('Page.enable'), session.send('Network.enable', unbuffered), tab.resize()]);
      return live;
    } catch (error) {
      await proxy.close();
      throw error;
    }
  }

  /** Loads the page, waits until it has settled, and reads it. */
  async load(source: PageSource, options: RenderOptions): Promise<Reading> {
    const { tab, watch } = this;
    intercept(tab, (paused) => this.decide(paused, source, options));
    await this.prepare(source, options);
    const { errorText } = await tab.session.send('Page.navigate', { url: source.url.href });
    // A download, such as a PDF, ends the navigation with an error too.
    if (errorText) throw (watch.response && replyError(watch.response)) ?? this.failure(errorText, source);

    let hasWaitedLonger = false;
    for (let patience = PATIENCE.first; ;) {
      const hasEnded = await watch.settled(patience);
      const reading = await this.readSteady();
      if (!reading) continue;
      const error = watch.response && replyError(watch.response, reading.isChallenge);
      if (watch.failure) throw error ?? this.failure(watch.failure.reason, source);
      if (error && source.html === undefined) throw error;
      if (hasEnded || hasWaitedLonger || reading.capture.fields.length > 0) return reading;
      [hasWaitedLonger, patience] = [true, PATIENCE.whileEmpty];
    }
  }

  /** From here on nothing leaves the page: closing its proxy ends open sockets and workers' requests too. */
  async cutOff(): Promise<void> {
    await Promise.all([this.closeProxy(), this.tab.session.send('Fetch.enable')]);
  }

  async close(): Promise<void> {
    this.tab.fail(new Error('The tab is closed.'));
    await this.closeProxy(); // First, so that the page sends nothing as it goes.
    await this.tab.close();
  }

  private closeProxy(): Promise<void> {
    return (this.proxyClosed ??= this.proxy.close());
  }

  private failure(reason: string, source: PageSource): Error {
    return connectionError(this.watch.failure?.url ?? source.url.href, reason, this.proxy);
  }

  /** Gives nothing if another document came meanwhile. */
  private async readSteady(): Promise<Reading | undefined> {
    const { documents } = this.watch;
    this.reader = new PageReader(this.tab.session, this.tab.id, { inUse: false });
    try {
      const reading = await this.reader.read();
      return this.watch.documents === documents ? reading : undefined;
    } catch (error) {
      if (isProtocolError(error) && this.watch.documents !== documents) return undefined;
      throw error;
    }
  }

  private async prepare({ url, html }: PageSource, options: RenderOptions): Promise<void> {
    const { session } = this.tab;
    const { userAgent, locale, viewport, headers, cookies } = options;
    const patterns: Protocol.Fetch.RequestPattern[] = [{ resourceType: 'Media' }];
    if (html !== undefined || headers) patterns.push({ urlPattern: `${url.origin}/*` });
    const identify = async (): Promise<void> => {
      const agent = userAgent ?? (await session.send('Browser.getVersion')).userAgent;
      await session.send('Emulation.setUserAgentOverride', { userAgent: agent, acceptLanguage: locale });
    };
    const refused = (what: string) => (cause: unknown) => {
      throw /Target closed|Session closed/.test(String(cause)) ? cause : new InputError(`The browser refused ${what}.`);
    };
    await Promise.all([
      session.send('Fetch.enable', { patterns }),
      viewport && this.tab.resize(viewport).catch(refused('the viewport')),
      (userAgent ?? locale) && identify().catch(refused('the user agent or the locale')),
      locale && session.send('Emulation.setLocaleOverride', { locale }).catch(refused('the locale')),
      cookies?.length &&
        session
          .send('Network.setCookies', { cookies: cookies.map((cookie) => ({ path: '/', ...cookie, url: url.origin })) })
          .catch(refused('a cookie')),
    ]);
  }

  private async decide(paused: PausedRequest, source: PageSource, options: RenderOptions): Promise<Decision> {
    const { request, resourceType, frameId } = paused;
    const url = new URL(request.url);
    const isCutOff = this.proxyClosed !== undefined;
    if (resourceType === 'Media' || (isCutOff && resourceType === 'Document' && frameId === this.tab.id))
      return 'refuse';
    if (url.origin === LOCAL_ORIGIN) return localReply(url, source);
    const headers = { ...request.headers, ...(url.origin === source.url.origin && options.headers) };
    if (!isCutOff) return { continueWith: headers };
    const reply = options.allowReads && (await readOwnSite(this.network, this.watch.response!.url, paused, headers));
    if (!reply && ['XHR', 'Fetch', 'Script', 'Document'].includes(resourceType)) this.wantedNetwork = true;
    return reply || 'refuse';
  }
}
