import type { Page } from 'puppeteer-core';
import { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Snapshot } from '../snapshot/types.js';
import { explore } from './explore.js';
import type { RenderOptions } from './options.js';
import { PageReader } from './page-reader.js';

export type { Page };

/** A snapshot of a page as its holder has it now. It is left untouched unless `explore` is asked for. */
export async function snapshotOfPage(page: Page, options: Pick<RenderOptions, 'explore'> = {}): Promise<Snapshot> {
  const session = await page.createCDPSession();
  const { frameTree } = await session.send('Page.getFrameTree');
  const reader = new PageReader(session, frameTree.frame.id, { inUse: true });
  const builder = new SnapshotBuilder();
  try {
    builder.addState((await reader.read()).capture);
    if (!options.explore) builder.leaveUnexplored('not-explored');
    else {
      // All of this lasts only as long as the session.
      session.on(
        'Page.javascriptDialogOpening',
        () => void session.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {}),
      );
      session.on('Fetch.requestPaused', ({ requestId }) => {
        builder.leaveUnexplored('network-blocked');
        session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' }).catch(() => {});
      });
      await Promise.all([session.send('Page.enable'), session.send('Fetch.enable')]);
      await explore({ reader, builder, isScripted: true, onState: async () => {} });
    }
    return builder.snapshot;
  } finally {
    await reader.detach();
    await session.detach().catch(() => {});
  }
}
