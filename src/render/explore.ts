import { untilAborted } from '../common/until-aborted.js';
import type { SnapshotBuilder } from '../snapshot/snapshot-builder.js';
import type { Clock } from './clock.js';
import { isProtocolError, type PageReader } from './page-reader.js';

const BUDGET = { states: 24, readings: 300, milliseconds: 5000 };

export interface Exploration {
  reader: PageReader;
  builder: SnapshotBuilder;
  /** How long the page's scripts get after a step, in milliseconds of its own clock; 0 where none run. */
  reactionTime: number;
  /** The page's clock, where it is virtual. */
  clock?: Clock;
  /** Called while the page is in a state that was kept. */
  onState?(): Promise<void>;
}

/** Adds the states that reveal fields to the snapshot (LabelEx §3). Says whether the page is still fit for use. */
export async function explore(exploration: Exploration): Promise<boolean> {
  const overdue = AbortSignal.timeout(BUDGET.milliseconds);
  try {
    await exploreFrames(exploration, overdue);
    return true;
  } catch (error) {
    if (!overdue.aborted && !isProtocolError(error)) throw error;
    exploration.builder.leaveUnexplored(overdue.aborted ? 'time-budget' : 'network-blocked');
    return false;
  }
}

async function exploreFrames(
  { reader, builder, reactionTime, clock, onState }: Exploration,
  overdue: AbortSignal,
): Promise<void> {
  let readings = 0;
  for (const { world, frames } of reader.frames) {
    await untilAborted(world.call('beginExploring', reactionTime), overdue);
    for (;;) {
      const next = untilAborted(world.call('explore'), overdue);
      const finding = await (clock?.during(next) ?? next);
      if ('end' in finding) {
        if (finding.end !== 'done') builder.leaveUnexplored(finding.end);
        break;
      }
      if (++readings > BUDGET.readings || builder.snapshot.states.length >= BUDGET.states) {
        return builder.leaveUnexplored('state-budget');
      }
      const { capture } = await untilAborted(reader.read(), overdue);
      if (
        builder.addState(
          capture,
          finding.steps.map((step) => ({ ...step, frames })),
        )
      )
        await onState?.();
    }
  }
}
