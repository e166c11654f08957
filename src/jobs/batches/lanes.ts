// A batch is dealt into a few lanes, and a lane has one message in the queue. A worker takes a lane for a short turn and
// then sends it to the back, so batches share the workers whatever their sizes.
import { createHash } from 'node:crypto';
import type { JobInsert } from 'pg-boss';
import { v5 } from 'uuid';

export interface LaneMessage {
  batchId: string;
  lane: number;
}

export const PAGES_A_TURN = 16;
const MIN_LANES = 6;
const MAX_LANES = 64;
/** So also the most pages of one batch that are asked of a host at once. */
const LANES_A_HOST = 4;
/** Batches up to this size go ahead of larger ones. */
const SMALL_BATCH = 100;

export function laneOf(position: number, host: string | null, total: number): number {
  const lanes = Math.min(MAX_LANES, Math.max(MIN_LANES, Math.ceil(total / PAGES_A_TURN)));
  if (host === null) return position % lanes;
  return (createHash('sha256').update(host).digest().readUInt16BE() + (position % LANES_A_HOST)) % lanes;
}

export function firstTurns({ id, total }: { id: string; total: number }, lanes: number[]): JobInsert<LaneMessage>[] {
  return [...new Set(lanes)].map((lane) => ({ data: { batchId: id, lane }, priority: total <= SMALL_BATCH ? 1 : 0 }));
}

/** Its id follows from the last turn's, so a turn that is taken twice after a crash still has one successor. */
export function nextTurn(last: { id: string; priority: number; data: LaneMessage }, startAfter: Date): JobInsert {
  return { id: v5('next', last.id), data: last.data, priority: last.priority, startAfter };
}
