import type { Protocol } from 'puppeteer-core';
import { untilAborted } from '../common/until-aborted.js';
import { startGuardProxy, type GuardProxy } from '../net/guard-proxy.js';
import type { NetworkOptions } from '../net/guarded-network.js';
import type { BrowserProcess } from './browser-process.js';
import { pageHooksScript } from './capture-script.js';
import { Clock } from './clock.js';
import type { Tab } from './tab.js';

/** A page that takes longer to leave is stuck, and its tab is closed. */
const WIPE_MILLISECONDS = 3000;
/** A tab grows with use, and its clock drifts from the real one. */
const MOST_PAGES = 100;
const MOST_SKEW_MILLISECONDS = 10 * 60_000;

/**
 * A tab, a context and a guard proxy for pages that run scripts or load things. It holds one page at a time, and is
 * wiped for the next: a new context would start a new process, which costs more than most pages do.
 */
export class LiveTab {
  /** The pages that it has held. */
  pages = 0;
  readonly clock: Clock;
  private readonly sessionStores = new Map<string | undefined, Protocol.DOMStorage.StorageId>();

  private constructor(
    readonly tab: Tab,
    readonly proxy: GuardProxy,
    readonly network: NetworkOptions,
  ) {
    this.clock = new Clock(tab.session);
    tab.session.on('DOMStorage.domStorageItemAdded', ({ storageId }) => {
      if (!storageId.isLocalStorage) this.sessionStores.set(storageId.storageKey, storageId);
    });
  }

  static async open(browser: BrowserProcess, network: NetworkOptions): Promise<LiveTab> {
    const proxy = await startGuardProxy(network);
    try {
      const tab = await browser.openTab(proxy.url);
      const { session } = tab;
      await Promise.all([
        session.send('Page.enable'),
        session.send('Page.addScriptToEvaluateOnNewDocument', { source: pageHooksScript() }),
        session.send('DOMStorage.enable'),
        session.send('Network.enable', { maxTotalBufferSize: 0, maxResourceBufferSize: 0 }),
        session.send('Network.setCacheDisabled', { cacheDisabled: true }),
        tab.resize(),
        tab.hide(),
      ]);
      return new LiveTab(tab, proxy, network);
    } catch (error) {
      await proxy.close();
      throw error;
    }
  }

  get isFit(): boolean {
    return this.tab.isFit && this.pages < MOST_PAGES && this.clock.skew < MOST_SKEW_MILLISECONDS;
  }

  /** Removes all that the page left. Rejects if any of it may remain. */
  wipe(): Promise<void> {
    return untilAborted(this.leaveAndClear(), this.tab.failed, AbortSignal.timeout(WIPE_MILLISECONDS));
  }

  async close(): Promise<void> {
    this.tab.fail(new Error('The tab is closed.'));
    await this.proxy.close(); // First, so that the page sends nothing as it goes.
    await this.tab.close();
  }

  private async leaveAndClear(): Promise<void> {
    const { tab, proxy, sessionStores } = this;
    const { session } = tab;
    proxy.suspend();
    // No unload handler gets to store anything.
    await session.send('Emulation.setScriptExecutionDisabled', { value: true });
    // Session storage can be reached only through a frame of its origin. If that frame is gone, this fails.
    await Promise.all([...sessionStores.values()].map((storageId) => session.send('DOMStorage.clear', { storageId })));
    sessionStores.clear();
    tab.forgetListeners();
    const left = new Promise((resolve) =>
      tab.on('Page.frameNavigated', ({ frame }) => frame.url === 'about:blank' && resolve(0)),
    );
    await Promise.all([session.send('Fetch.disable'), session.send('Page.navigate', { url: 'about:blank' }), left]);
    tab.forgetListeners();
    await Promise.all([
      session.send('Emulation.setScriptExecutionDisabled', { value: false }),
      session.send('Runtime.evaluate', { expression: 'name = ""' }),
      // An origin that is none stands for all of them.
      session.send('Storage.clearDataForOrigin', { origin: '*', storageTypes: 'all' }),
      session.send('Network.clearBrowserCache'),
    ]);
    await session.send('Page.resetNavigationHistory');
    proxy.resume();
  }
}
