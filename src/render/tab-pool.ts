import type { NetworkOptions } from '../net/guarded-network.js';
import { BrowserProcess } from './browser-process.js';
import { InertTab } from './inert-tab.js';
import { LiveTab } from './live-tab.js';
import { watchMemory } from './memory-watch.js';

/** A browser grows with use, and is replaced at this age. */
const PAGES_A_BROWSER = 2000;

/** One browser, and the tabs that stand ready in it. */
export class TabPool {
  private readonly inert: InertTab[] = [];
  /** Each is ready once it has been wiped; one that could not be gives nothing. */
  private readonly live: Promise<LiveTab | undefined>[] = [];
  private lent = 0;
  private pages = 0;
  private isRetired = false;
  private stopWatching: (() => void) | undefined;
  private closed: Promise<void> | undefined;

  private constructor(
    private readonly browser: BrowserProcess,
    private readonly network: NetworkOptions,
  ) {}

  static async open(executablePath: string | undefined, network: NetworkOptions): Promise<TabPool> {
    return new TabPool(await BrowserProcess.launch(executablePath), network);
  }

  get isAlive(): boolean {
    return this.browser.isAlive;
  }

  get isFit(): boolean {
    return this.isAlive && this.pages < PAGES_A_BROWSER;
  }

  withInertTab<T>(work: (inert: InertTab) => Promise<T>): Promise<T> {
    return this.lend(async () => {
      let inert = this.inert.pop();
      if (inert && !inert.isFit) void inert.tab.close();
      if (!inert?.isFit) inert = await InertTab.open(this.browser);
      try {
        const result = await work(inert);
        if (inert.isFit) this.inert.push(inert);
        return result;
      } finally {
        if (!this.inert.includes(inert)) void inert.tab.close();
      }
    });
  }

  /** A tab in which a page failed is not used again, nor is one that `isShared` is false for. */
  withLiveTab<T>(isShared: boolean, work: (live: LiveTab) => Promise<T>): Promise<T> {
    return this.lend(async () => {
      let live = isShared ? await this.live.shift() : undefined;
      if (live && !live.isFit) void live.close();
      if (!live?.isFit) live = await LiveTab.open(this.browser, this.network);
      let isKept = false;
      try {
        const result = await work(live);
        live.pages++;
        isKept = isShared && live.isFit;
        return result;
      } finally {
        if (isKept) this.live.push(wiped(live));
        else void live.close();
      }
    });
  }

  async warmUp(): Promise<void> {
    await Promise.all([this.withInertTab(async () => {}), this.withLiveTab(true, async () => {})]);
  }

  /** Closes the browser once the pages in it are done. */
  retire(): void {
    this.isRetired = true;
    if (this.lent === 0) void this.close();
  }

  close(): Promise<void> {
    return (this.closed ??= (async () => {
      await this.browser.close();
      await Promise.all(this.live.map(async (live) => (await live)?.close()));
    })());
  }

  private async lend<T>(work: () => Promise<T>): Promise<T> {
    this.pages++;
    if (this.lent++ === 0) this.stopWatching = watchMemory(this.browser.session);
    try {
      return await work();
    } finally {
      if (--this.lent === 0) this.stopWatching?.();
      if (this.lent === 0 && this.isRetired) void this.close();
    }
  }
}

async function wiped(live: LiveTab): Promise<LiveTab | undefined> {
  try {
    await live.wipe();
    return live;
  } catch {
    void live.close();
    return undefined;
  }
}
