import { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Snapshot } from '../snapshot/types.js';
import { explore } from './explore.js';
import type { InertTab } from './inert-tab.js';
import type { LiveTab } from './live-tab.js';
import type { RenderOptions } from './options.js';
import type { PageSource } from './page-source.js';
import type { Tab } from './tab.js';
import { takePicture } from './take-picture.js';
import { Visit } from './visit.js';

export interface Rendering {
  snapshot: Snapshot;
  /** A WebP image of each state, if pictures were asked for. */
  pictures: Uint8Array[];
}

/** In virtual milliseconds, which pass at once when the page is idle. */
const REACTION_TIME = 600;

export type Request = RenderOptions & { withPictures: boolean };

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

export async function renderInert(inert: InertTab, html: string, request: Request): Promise<Rendering> {
  const { reader, tab } = inert;
  const { builder, onState, rendering } = new Recording(tab, request);
  const [, { capture, mayHideFields }] = await Promise.all([inert.write(html), reader.read()]);
  builder.addState(capture);
  await onState();
  if (mayHideFields && request.explore === false) builder.leaveUnexplored('not-explored');
  else if (mayHideFields) {
    const isFit = await explore({ reader, builder, reactionTime: 0, onState });
    if (isFit) await reader.frames[0]!.world.call('endExploring');
    else tab.isSpent = true;
  }
  return rendering;
}

export async function renderLive(live: LiveTab, source: PageSource, request: Request): Promise<Rendering> {
  const { builder, onState, rendering } = new Recording(live.tab, request);
  const visit = new Visit(live, source, request);
  builder.addState((await visit.load(request.withPictures)).capture);
  await onState();
  if (request.explore === false) builder.leaveUnexplored('not-explored');
  else {
    await visit.cutOff();
    const reactionTime = source.url.protocol === 'file:' ? 0 : REACTION_TIME; // An archive runs no script.
    live.tab.isSpent = !(await explore({ reader: visit.reader, builder, reactionTime, clock: live.clock, onState }));
    if (visit.wantedNetwork) builder.leaveUnexplored('network-blocked');
  }
  return rendering;
}
