import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { untilAborted } from '../common/until-aborted.js';
import { AddressRules } from '../net/address-rules.js';
import type { NetworkOptions } from '../net/guarded-network.js';
import { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Snapshot } from '../snapshot/types.js';
import { isPersonal } from './apply-settings.js';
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
import { Visit } from './visit.js';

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
    const { timeout = DEFAULT_TIMEOUT, signal, viewport, locale } = request;
    const overdue = AbortSignal.timeout(timeout);
    const watched = (tab: Tab, work: Promise<Rendering>): Promise<Rendering> =>
      untilAborted(work, tab.failed, overdue, signal);
    const { html } = source;
    try {
      const rendering =
        html !== undefined && !viewport && !locale && isInert(html)
          ? pool.withInertTab((inert) => watched(inert.tab, renderInert(inert, html, request)))
          : pool.withLiveTab(!isPersonal(source.url, request), (live) =>
              watched(live.tab, renderLive(live, source, request)),
            );
      return await untilAborted(rendering, overdue);
    } catch (cause) {
      if (overdue.aborted) throw new RenderError('TIMEOUT', `The page did not finish within ${timeout / 1000} s.`);
      throw isProtocolError(cause)
        ? new RenderError('CRASHED', 'The browser lost the page while reading it.', { cause })
        : cause;
    }
  }
}

/** Collects a page's states, and a picture of each if asked. */
class Recording {
  readonly builder = new SnapshotBuilder();
  private readonly pictures: Uint8Array[] = [];

  constructor(
    private readonly tab: Tab,
    private readonly request: Request,
  ) {}

  get rendering(): Rendering {
    return { snapshot: this.builder.snapshot, pictures: this.pictures };
  }

  readonly onState = async (): Promise<void> => {
    if (this.request.withPictures)
      this.pictures.push(await takePicture(this.tab, this.builder.snapshot.states.at(-1)!));
  };
}

async function renderInert(inert: InertTab, html: string, request: Request): Promise<Rendering> {
  const { reader, tab } = inert;
  const { builder, onState, rendering } = new Recording(tab, request);
  const [, { capture, mayHideFields }] = await Promise.all([inert.write(html), reader.read()]);
  builder.addState(capture);
  await onState();
  if (mayHideFields && request.explore === false) builder.leaveUnexplored('not-explored');
  else if (mayHideFields && !(await explore({ reader, builder, isScripted: false, onState }))) inert.written = Infinity;
  return rendering;
}

async function renderLive(live: LiveTab, source: PageSource, request: Request): Promise<Rendering> {
  const { builder, onState, rendering } = new Recording(live.tab, request);
  const visit = new Visit(live, source, request);
  builder.addState((await visit.load(request.withPictures)).capture);
  await onState();
  if (request.explore === false) builder.leaveUnexplored('not-explored');
  else {
    await visit.cutOff();
    const isScripted = source.url.protocol !== 'file:';
    if (!(await explore({ reader: visit.reader, builder, isScripted, clock: live.clock, onState })))
      live.pages = Infinity;
    if (visit.wantedNetwork) builder.leaveUnexplored('network-blocked');
  }
  return rendering;
}
