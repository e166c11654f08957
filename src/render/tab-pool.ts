import type { NetworkOptions } from '../net/guarded-network.js';
import { BrowserProcess } from './browser-process.js';
import { InertTab } from './inert-tab.js';
import { LiveTab } from './live-tab.js';

/** After this many pages a browser is replaced, and a reused tab after this many characters, since both grow with use. */
const PAGES_A_BROWSER = 2000;
const CHARACTERS_A_TAB = 40_000_000;

/** One browser, and the tabs that stand ready in it. */
export class TabPool {
  private readonly idle: InertTab[] = [];
  private spare: Promise<LiveTab | undefined> | undefined;
  private lent = 0;
  private pages = 0;
  private livePages = 0;
  private isRetired = false;
  private closed: Promise<void> | undefined;

  private constructor(
    private readonly browser: BrowserProcess,
    private readonly network: NetworkOptions,
  ) {}

  static async open(executablePath: string | undefined, network: NetworkOptions): Promise<TabPool> {
    return new TabPool(await BrowserProcess.launch(executablePath), network);
  }

  get isFit(): boolean {
    return this.browser.isAlive && this.pages < PAGES_A_BROWSER;
  }

  withInertTab<T>(work: (inert: InertTab) => Promise<T>): Promise<T> {
    return this.lend(async () => {
      let inert = this.idle.pop();
      if (inert?.tab.failed.aborted) void inert.tab.close();
      if (!inert || inert.tab.failed.aborted) inert = await InertTab.open(this.browser);
      try {
        const result = await work(inert);
        if (inert.written < CHARACTERS_A_TAB && !inert.tab.failed.aborted) this.idle.push(inert);
        return result;
      } finally {
        if (!this.idle.includes(inert)) void inert.tab.close();
      }
    });
  }

  withLiveTab<T>(work: (live: LiveTab) => Promise<T>): Promise<T> {
    return this.lend(async () => {
      const { spare } = this;
      // A caller with a single page shouldn't pay for a second tab.
      this.spare = this.livePages++ > 0 ? this.openSpare() : undefined;
      const live = (await spare) ?? (await LiveTab.open(this.browser, this.network));
      try {
        return await work(live);
      } finally {
        void live.close();
      }
    });
  }

  async warmUp(): Promise<void> {
    await (this.spare ??= this.openSpare());
    if (this.idle.length === 0) await this.withInertTab(async () => {});
  }

  /** Closes the browser once the pages in it are done. */
  retire(): void {
    this.isRetired = true;
    if (this.lent === 0) void this.close();
  }

  close(): Promise<void> {
    return (this.closed ??= (async () => {
      await this.browser.close();
      await (await this.spare)?.close();
    })());
  }

  private openSpare(): Promise<LiveTab | undefined> {
    return LiveTab.open(this.browser, this.network).catch(() => undefined);
  }

  private async lend<T>(work: () => Promise<T>): Promise<T> {
    this.pages++;
    this.lent++;
    try {
      return await work();
    } finally {
      if (--this.lent === 0 && this.isRetired) void this.close();
    }
  }
}
