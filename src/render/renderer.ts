import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { untilAborted } from '../common/until-aborted.js';
import { AddressRules } from '../net/address-rules.js';
import type { NetworkOptions } from '../net/guarded-network.js';
import type { Snapshot } from '../snapshot/types.js';
import { checkSettings, isPersonal } from './apply-settings.js';
import { RenderError } from './errors.js';
import { DEFAULT_TIMEOUT, type PageInput, type RenderOptions } from './options.js';
import { isProtocolError } from './page-reader.js';
import { isInert, sourceOf, type PageSource } from './page-source.js';
import { renderInert, renderLive, type Rendering, type Request } from './render-in-tab.js';
import { TabPool } from './tab-pool.js';
import type { Tab } from './tab.js';

export interface RendererOptions {
  executablePath?: string;
  /** Private and loopback hosts that pages may reach, as `host` or `host:port`. */
  allowHosts?: string[];
  upstreamProxy?: string;
  /** How many pages render at once. Default: two more than there are cores, up to 12. */
  concurrency?: number;
}

export type { Rendering };

/** Turns pages into snapshots. One browser is launched on first use, and stays warm until `close`. */
export class Renderer {
  readonly concurrency: number;
  private readonly network: NetworkOptions;
  private readonly turns: LimitFunction;
  private readonly closing = new AbortController();
  private pool: Promise<TabPool> | undefined;

  constructor(private readonly options: RendererOptions = {}) {
    this.concurrency = options.concurrency ?? Math.min(12, availableParallelism() + 2);
    this.network = { rules: new AddressRules(options.allowHosts ?? []), upstreamProxy: options.upstreamProxy };
    this.turns = pLimit(this.concurrency);
    setMaxListeners(0, this.closing.signal);
  }

  async render(input: PageInput, options: RenderOptions = {}): Promise<Snapshot> {
    return (await this.turns(() => this.renderNow(input, { ...options, withPictures: false }))).snapshot;
  }

  renderWithPictures(input: PageInput, options: RenderOptions = {}): Promise<Rendering> {
    return this.turns(() => this.renderNow(input, { ...options, withPictures: true }));
  }

  async warmUp(): Promise<void> {
    await (await this.fitPool()).warmUp();
  }

  async close(): Promise<void> {
    this.closing.abort(new RenderError('CRASHED', 'The browser was closed before the page was done.'));
    await (await this.pool?.catch(() => undefined))?.close();
  }

  private async fitPool(): Promise<TabPool> {
    this.closing.signal.throwIfAborted();
    const opening = (this.pool ??= TabPool.open(this.options.executablePath, this.network));
    const pool = await opening.catch((error: unknown) => {
      if (this.pool === opening) this.pool = undefined;
      throw error;
    });
    if (pool.isFit) return pool;
    if (this.pool === opening) this.pool = undefined;
    pool.retire();
    return this.fitPool();
  }

  /** A page that was lost with the whole browser gets one more try, since the fault is most likely another page's. */
  private async renderNow(input: PageInput, request: Request): Promise<Rendering> {
    request.signal?.throwIfAborted();
    checkSettings(request);
    const source = await sourceOf(input);
    const pool = await this.fitPool();
    try {
      return await this.renderIn(pool, source, request);
    } catch (error) {
      if (pool.isAlive) throw error;
      return this.renderIn(await this.fitPool(), source, request);
    }
  }

  private async renderIn(pool: TabPool, source: PageSource, request: Request): Promise<Rendering> {
    const { timeout = DEFAULT_TIMEOUT, signal, viewport, locale } = request;
    const { html, url } = source;
    const overdue = AbortSignal.timeout(timeout);
    const watched = (tab: Tab, work: Promise<Rendering>): Promise<Rendering> =>
      untilAborted(work, tab.failed, overdue, signal, this.closing.signal);
    try {
      const rendering =
        html !== undefined && !viewport && !locale && isInert(html)
          ? pool.withInertTab((inert) => watched(inert.tab, renderInert(inert, html, request)))
          : pool.withLiveTab(!isPersonal(url, request), (live) => watched(live.tab, renderLive(live, source, request)));
      return await untilAborted(rendering, overdue);
    } catch (cause) {
      if (overdue.aborted) throw new RenderError('TIMEOUT', `The page did not finish within ${timeout / 1000} s.`);
      if (!isProtocolError(cause)) throw cause;
      throw new RenderError('CRASHED', 'The browser lost the page while reading it.', { cause });
    }
  }
}
