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
  for (const isVertical of [true, false]) {
    const items = [...runs, ...fields].map((item, index) => {
      const { box } = item;
      // Lines of text graze their neighbours, so only the middle of a box looks sideways.
      const [from, to] = isVertical
        ? [box.x + 2, right(box) - 2]
        : [box.y + box.height / 4, bottom(box) - box.height / 4];
      return { item, isRun: index < runs.length, place: isVertical ? centreY(box) : centreX(box), from, to };
    });
    const origin = items.reduce((least, { from }) => Math.min(least, from), Infinity);
    const extent = items.reduce((most, { from, to }) => Math.max(most, from - origin, to - origin), 0);
    const laneWidth = Math.max(LANE_WIDTH, extent / MOST_LANES);
    for (const entry of items) {
      entry.from = Math.floor((entry.from - origin) / laneWidth);
      entry.to = Math.min(entry.from + WIDEST_ITEM, Math.max(entry.from, Math.floor((entry.to - origin) / laneWidth)));
    }
    items.sort((a, b) => a.place - b.place);

    for (const direction of isVertical ? [UP, DOWN] : [LEFT, RIGHT]) {
      const lastRun = new Int32Array(Math.floor(extent / laneWidth) + 1).fill(-1);
      const lastField = lastRun.slice();
      const nearestIn = (lanes: Int32Array, { item, from, to }: (typeof items)[number]): Run | Field | undefined => {
        let nearest: Run | Field | undefined;
        let least = Infinity;
        for (let lane = from, previous = -1; lane <= to; previous = lanes[lane++]!) {
          if (lanes[lane]! < 0 || lanes[lane] === previous) continue;
          const other = items[lanes[lane]!]!.item;
          const isBeside = isVertical && gapY(item.box, other.box) < 0 && gapX(item.box, other.box) > -2;
          const gap = gapToward(direction, item.box, other.box);
          if (isBeside || gap >= least - 3) continue;
          nearest = other;
          least = gap;
        }
        return nearest;
      };
      items.forEach((entry, index) => {
        entry.item.runAhead[direction] = nearestIn(lastRun, entry) as Run | undefined;
        entry.item.fieldAhead[direction] = nearestIn(lastField, entry) as Field | undefined;
        const lanes = entry.isRun ? lastRun : lastField;
        for (let lane = entry.from; lane <= entry.to; lane++) lanes[lane] = index;
      });
      items.reverse();
    }
  }
}
