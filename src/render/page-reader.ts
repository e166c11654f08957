import type { CDPSession, Protocol } from 'puppeteer-core';
import { getOrInsert } from '../common/collections.js';
import { LimitError } from '../common/limits.js';
import type { Reading } from './injected/main.js';
import { World } from './world.js';

export interface ReaderOptions {
  /** Whether a person may have typed into the page. */
  inUse: boolean;
  /** An inert page has no shadow roots, and nothing in its frames. */
  isInert?: boolean;
}

/** A frame, and the selectors of the frames that lead to it. */
export interface ReadFrame {
  world: World;
  frames: string[];
}

/** Reads a page with all its frames and shadow roots. */
export class PageReader {
  /** The frames of the latest reading, the top one first. */
  frames: ReadFrame[] = [];
  private readonly worlds = new Map<string, Promise<World>>();
  private readonly attached: CDPSession[] = [];

  constructor(
    private readonly session: CDPSession,
    private readonly topFrameId: string,
    private readonly options: ReaderOptions,
  ) {}

  async read(): Promise<Reading> {
    this.frames = [];
    const top = await this.worldOf(this.session, this.topFrameId);
    if (!this.options.isInert) await this.revealClosedRoots(this.session, this.topFrameId);
    try {
      return await this.readFrame(top, []);
    } catch (error) {
      throw /Maximum call stack/.test(String(error)) ? new LimitError('pageDepth') : error;
    }
  }

  async detach(): Promise<void> {
    await Promise.allSettled(this.attached.map((session) => session.detach()));
  }

  private async readFrame(world: World, frames: string[]): Promise<Reading> {
    this.frames.push({ world, frames });
    const reading = await world.call('read', { inUse: this.options.inUse });
    for (const slot of this.options.isInert ? [] : reading.capture.slots) {
      const frameId = await world.frameIdOf(slot.serial);
      if (!frameId) continue;
      try {
        slot.content = (
          await this.readFrame(await this.worldOf(world.session, frameId), [...frames, slot.selector])
        ).capture;
      } catch (error) {
        // A frame that navigates or goes away meanwhile, as advertisements do, is no fault of the page's.
        if (!isProtocolError(error)) throw error;
        this.worlds.delete(frameId);
      }
    }
    return reading;
  }

  /** A frame that has a process of its own is a target of its own. */
  private worldOf(session: CDPSession, frameId: string): Promise<World> {
    const attach = async (): Promise<World> => {
      const own = await session.connection()!.createSession({ targetId: frameId } as Protocol.Target.TargetInfo);
      this.attached.push(own);
      this.worlds.set(frameId, World.create(own, frameId));
      await this.revealClosedRoots(own, frameId);
      return this.worlds.get(frameId)!;
    };
    return getOrInsert(this.worlds, frameId, () =>
      World.create(session, frameId).catch((error: unknown) =>
        frameId === this.topFrameId ? Promise.reject(error) : attach(),
      ),
    );
  }

  /** Only the browser sees into closed shadow roots. The flat list has no limit of depth, as the nested one has. */
  private async revealClosedRoots(session: CDPSession, topFrameId: string): Promise<void> {
    const { documents, strings } = await session.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
    for (const { frameId, nodes } of documents) {
      const { index = [], value = [] } = nodes.shadowRootType ?? {};
      const hosts = new Set(
        index.flatMap((node, at) => (strings[value[at]!] === 'closed' ? nodes.parentIndex![node]! : [])),
      );
      const described = await Promise.all(
        [...hosts].map((host) =>
          session.send('DOM.describeNode', { backendNodeId: nodes.backendNodeId![host], depth: 0 }),
        ),
      );
      const roots = described
        .flatMap(({ node }) => node.shadowRoots ?? [])
        .filter((root) => root.shadowRootType === 'closed');
      if (roots.length === 0) continue;
      const world = await this.worldOf(session, strings[frameId] ?? topFrameId);
      await world.revealRoots(roots.map((root) => root.backendNodeId));
    }
  }
}

export function isProtocolError(error: unknown): boolean {
  return /^(Protocol|TargetClose|ConnectionClosed)Error$/.test((error as Error | undefined)?.name ?? '');
}
