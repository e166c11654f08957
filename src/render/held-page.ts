import type { CDPSession, Page } from 'puppeteer-core';
import { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Snapshot } from '../snapshot/types.js';
import { explore } from './explore.js';
import type { RenderOptions } from './options.js';
import { PageReader } from './page-reader.js';
import { dismissDialogs } from './tab.js';

export type { Page };

/** In real milliseconds: a page that someone else holds keeps its own clock. */
const REACTION_TIME = 50;

/** A snapshot of a page as its holder has it now. It is left untouched unless `explore` is asked for. */
export async function snapshotOfPage(page: Page, options: Pick<RenderOptions, 'explore'> = {}): Promise<Snapshot> {
  const session = await page.createCDPSession();
  const { frameTree } = await session.send('Page.getFrameTree');
  const reader = new PageReader(session, frameTree.frame.id, { inUse: true });
  const builder = new SnapshotBuilder();
  try {
    builder.addState((await reader.read()).capture);
    if (options.explore) await exploreHeld(reader, builder);
    else builder.leaveUnexplored('not-explored');
    return builder.snapshot;
  } finally {
    await reader.detach();
    await session.detach().catch(() => {});
  }
}

async function exploreHeld(reader: PageReader, builder: SnapshotBuilder): Promise<void> {
  const worlds = reader.frames.map(({ world }) => world);
  const sessions = new Set(worlds.map(({ session }) => session));
  await Promise.all([...sessions].map((session) => cutOff(session, () => builder.leaveUnexplored('network-blocked'))));
  try {
    await explore({ reader, builder, reactionTime: REACTION_TIME });
  } finally {
    await Promise.allSettled(worlds.map((world) => world.call('endExploring')));
  }
}

/** Lasts only as long as the session. */
async function cutOff(session: CDPSession, onRefusal: () => void): Promise<void> {
  dismissDialogs(session);
  session.on('Fetch.requestPaused', ({ requestId }) => {
    onRefusal();
    session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => {});
  });
  await Promise.all([
    session.send('Page.enable'),
    session.send('Fetch.enable'),
    session.send('Network.enable'),
    session.send('Network.setBypassServiceWorker', { bypass: true }),
  ]);
}
