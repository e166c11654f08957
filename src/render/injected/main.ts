// The entry of dist/capture.js. It defines `formlex` in whichever world runs it.
import type { FrameCapture } from '../../snapshot/frame-capture.js';
import { SnapshotBuilder } from '../../snapshot/snapshot-builder.js';
import type { Snapshot } from '../../snapshot/types.js';
import { captureFrame, type CaptureOptions } from './capture-frame.js';
import { isChallenge } from './challenge.js';
import { revealRoots, serialOf } from './dom.js';
import { Explorer, mayHideFields, type Finding } from './explorer.js';
import { finishAnimations, layOutSkippedParts } from './settle-layout.js';
import { survey, type Survey } from './survey.js';

let frames = new Map<number, Element>();
/** The survey of the latest reading, until the explorer takes it. */
let latest: Survey | undefined;
let explorer: Explorer | undefined;

/** One document as the driver reads it. */
export interface Reading {
  capture: FrameCapture;
  isChallenge: boolean;
  /** Whether styles or disclosures may hide fields, with no script's help. */
  mayHideFields: boolean;
}

/** What formlex's own driver calls. */
const driver = {
  read(options: CaptureOptions): Reading {
    if (!options.inUse) {
      layOutSkippedParts();
      finishAnimations();
    }
    const seen = (latest = survey());
    frames = new Map(seen.frames.map(({ element }) => [serialOf(element), element]));
    const capture = captureFrame(seen, options);
    return { capture, isChallenge: isChallenge(capture), mayHideFields: mayHideFields(seen) };
  },
  frame: (serial: number): Element | undefined => frames.get(serial),
  revealRoots,
  beginExploring(reactionTime: number): void {
    explorer = new Explorer(reactionTime, takeSurvey);
  },
  endExploring: async (): Promise<void> => explorer?.end(),
  explore: (): Promise<Finding> => explorer!.next(),
};

function takeSurvey(): Survey {
  const seen = latest ?? survey();
  latest = undefined;
  return seen;
}

function captureHeld(): FrameCapture {
  return captureFrame(survey(), { inUse: true });
}

/** Puts together what `captureFrame` gave in each frame of a page. With no argument, takes this document alone. */
function snapshot(captures: FrameCapture[] = [{ ...captureHeld(), place: [] }]): Snapshot {
  const top = captures.find(({ place }) => place.length === 0);
  if (!top) throw new Error("formlex.snapshot needs the top frame's capture among the others.");
  for (const capture of captures) {
    for (const slot of capture.slots) {
      const inside = captures.filter(({ place }) => place.join() === [...capture.place, slot.position].join());
      slot.content = inside.find(({ url }) => url === slot.source) ?? inside[0];
    }
  }
  const builder = new SnapshotBuilder();
  builder.addState(top);
  builder.leaveUnexplored('not-explored');
  return builder.snapshot;
}

export type Driver = typeof driver;

Object.assign(globalThis, { formlex: { captureFrame: captureHeld, snapshot, driver } });
