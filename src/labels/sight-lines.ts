import type { Box } from '../snapshot/types.js';
import { bottom, centreX, centreY, gapX, gapY, right } from './geometry.js';

export const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3] as const;
export const DIRECTIONS = [UP, DOWN, LEFT, RIGHT] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** A field or a run of text, with the first of each that lies straight ahead of it, by direction. */
export interface Sighted<Run, Field> {
  box: Box;
  runAhead: (Run | undefined)[];
  fieldAhead: (Field | undefined)[];
}

const LANE_WIDTH = 6;
const MOST_LANES = 2 ** 16;
const WIDEST_ITEM = 256;

export function gapToward(direction: Direction, a: Box, b: Box): number {
  return direction <= DOWN ? gapY(a, b) : gapX(a, b);
}

/**
 * Fills in `runAhead` and `fieldAhead`. The page is cut into narrow lanes and swept once in each direction, and each
 * lane remembers the last run and the last field that crossed it; so a column's header is found from any row.
 */
export function traceSightLines<Run extends Sighted<Run, Field>, Field extends Sighted<Run, Field>>(
  runs: Run[],
  fields: Field[],
): void {
  for (const [forward, backward] of [
    [UP, DOWN],
    [LEFT, RIGHT],
  ] as const) {
    const crossings = crossingsOf([...runs, ...fields], runs.length, forward === UP);
    sweep(crossings, forward);
    sweep(crossings.reverse(), backward);
  }
}

/** An item, with the first and the last lane that it crosses. */
interface Crossing {
  item: Sighted<unknown, unknown>;
  isRun: boolean;
  place: number;
  from: number;
  to: number;
}

/** From the top, or from the left. */
function crossingsOf(items: Crossing['item'][], runs: number, isVertical: boolean): Crossing[] {
  // Lines of text graze their neighbours, so only the middle of a box looks sideways.
  const starts = items.map(({ box }) => (isVertical ? box.x + 2 : box.y + box.height / 4));
  const ends = items.map(({ box }) => (isVertical ? right(box) - 2 : bottom(box) - box.height / 4));
  const origin = starts.reduce((least, start) => Math.min(least, start), Infinity);
  const extent = starts.reduce((most, start, index) => Math.max(most, start - origin, ends[index]! - origin), 0);
  const laneOf = (offset: number): number => Math.floor((offset - origin) / Math.max(LANE_WIDTH, extent / MOST_LANES));
  const crossings = items.map((item, index) => {
    const from = laneOf(starts[index]!);
    const to = Math.min(from + WIDEST_ITEM, Math.max(from, laneOf(ends[index]!)));
    return { item, isRun: index < runs, place: isVertical ? centreY(item.box) : centreX(item.box), from, to };
  });
  return crossings.sort((a, b) => a.place - b.place);
}

function sweep(crossings: Crossing[], direction: Direction): void {
  const lanes = crossings.reduce((most, { to }) => Math.max(most, to + 1), 0);
  const lastRun = new Array<Crossing | undefined>(lanes);
  const lastField = new Array<Crossing | undefined>(lanes);
  for (const crossing of crossings) {
    const { item, isRun, from, to } = crossing;
    item.runAhead[direction] = nearestIn(lastRun, crossing, direction);
    item.fieldAhead[direction] = nearestIn(lastField, crossing, direction);
    const last = isRun ? lastRun : lastField;
    for (let lane = from; lane <= to; lane++) last[lane] = crossing;
  }
}

function nearestIn(
  lanes: (Crossing | undefined)[],
  { item: { box }, from, to }: Crossing,
  direction: Direction,
): Crossing['item'] | undefined {
  let nearest: Crossing | undefined;
  let previous: Crossing | undefined;
  let least = Infinity;
  for (let lane = from; lane <= to; lane++) {
    const other = lanes[lane];
    if (other === previous) continue;
    previous = other;
    if (other === undefined) continue;
    const gap = gapToward(direction, box, other.item.box);
    const isBeside = direction <= DOWN && gap < 0 && gapX(box, other.item.box) > -2;
    if (isBeside || gap >= least - 3) continue;
    nearest = other;
    least = gap;
  }
  return nearest?.item;
}
