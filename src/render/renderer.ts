import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { untilAborted } from '../common/until-aborted.js';
import { AddressRules } from '../net/address-rules.js';
import type { NetworkOptions } from '../net/guarded-network.js';
import { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Snapshot } from '../snapshot/types.js';
import { RenderError } from './errors.js';
import { explore } from './explore.js';
import type { InertTab } from './inert-tab.js';
import type { LiveTab } from './live-tab.js';
import { DEFAULT_TIMEOUT, type PageInput, type RenderOptions } from './options.js';
import { isProtocolError } from './page-reader.js';
import { isInert, sourceOf, type PageSource } from './page-source.js';
import { TabPool } from './tab-pool.js';
import type { Tab } from './tab.js';
import { takePicture } from './take-picture.js';

export interface RendererOptions {
  executablePath?: string;
  /** Private and loopback hosts that pages may reach, as `host` or `host:port`. */
  allowHosts?: string[];
  upstreamProxy?: string;
  /** How many pages render at once. Default: two more than there are cores, up to 12. */
  concurrency?: number;
}

export interface Rendering {
  snapshot: Snapshot;
  /** A WebP image of each state, if pictures were asked for. */
  pictures: Uint8Array[];
}

type Request = RenderOptions & { withPictures: boolean };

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

  private async renderNow(input: PageInput, request: Request): Promise<Rendering> {
    request.signal?.throwIfAborted();
    const source = await sourceOf(input);
    const pool = await this.fitPool();
    const { timeout = DEFAULT_TIMEOUT, signal, viewport, locale, withPictures } = request;
    const overdue = AbortSignal.timeout(timeout);
    const watched = (tab: Tab, work: Promise<Rendering>): Promise<Rendering> =>
      untilAborted(work, tab.failed, overdue, signal);
    const { html } = source;
    try {
      const rendering =
        html !== undefined && !viewport && !locale && !withPictures && isInert(html)
          ? pool.withInertTab((inert) => watched(inert.tab, renderInert(inert, html, request)))
          : pool.withLiveTab((live) => watched(live.tab, renderLive(live, source, request)));
      return await untilAborted(rendering, overdue);
    } catch (cause) {
      if (overdue.aborted) throw new RenderError('TIMEOUT', `The page did not finish within ${timeout / 1000} s.`);
      throw isProtocolError(cause)
        ? new RenderError('CRASHED', 'The browser lost the page while reading it.', { cause })
        : cause;
    }
  }
}

async function renderInert(inert: InertTab, html: string, request: Request): Promise<Rendering> {
  const { reader, tab } = inert;
  const builder = new SnapshotBuilder();
  const [, { capture, mayHideFields }] = await Promise.all([inert.write(html), reader.read()]);
  builder.addState(capture);
  if (mayHideFields && request.explore === false) builder.leaveUnexplored('not-explored');
  else if (mayHideFields && !(await explore({ reader, builder, isScripted: false, onState: async () => {} })))
    inert.written = Infinity;
  tab.failed.throwIfAborted();
  return { snapshot: builder.snapshot, pictures: [] };
}

async function renderLive(live: LiveTab, source: PageSource, request: Request): Promise<Rendering> {
  const builder = new SnapshotBuilder();
  const { snapshot } = builder;
  const pictures: Uint8Array[] = [];
  const onState = async (): Promise<void> => {
    if (request.withPictures) pictures.push(await takePicture(live.tab, snapshot.states.at(-1)!));
  };
  builder.addState((await live.load(source, request)).capture);
  const isExplored = request.explore !== false;
  if (!isExplored) builder.leaveUnexplored('not-explored');
  if (isExplored) await live.cutOff();
  if (isExplored || request.withPictures) {
    await live.watch.whileRunning(async () => {
      await onState();
      if (isExplored)
        await explore({ reader: live.reader, builder, isScripted: source.url.protocol !== 'file:', onState });
    });
  }
  if (live.wantedNetwork) builder.leaveUnexplored('network-blocked');
  return { snapshot, pictures };
}
