import { groupBy } from '../../common/collections.js';
import type { Box } from '../../snapshot/types.js';
import { bottom, centreY, distance, union } from '../geometry.js';
import type { Layout } from '../layout.js';

/** §4: the form's height for each of its rows, and its width for each of its columns. */
export interface Density {
  horizontal: number;
  vertical: number;
}

/** Left edges this close are one column. */
const COLUMN_TOLERANCE = 8;

/** By the index of the form. A form's texts are those next to its fields in the markup that are also close on the page. */
export function densitiesOf(layout: Layout): Map<number, Density> {
  const forms = groupBy(layout.slots, ({ field }) => field.form);
  return new Map(
    Array.from(forms, ([form, slots]) => {
      const boxes = slots.flatMap(({ box, runsBefore }) => {
        const beside = layout.runs.slice(Math.max(0, runsBefore - 1), runsBefore + 1);
        return [box, ...beside.filter((run) => !run.unseen && distance(run.box, box) < 100).map((run) => run.box)];
      });
      const { width, height } = boxes.reduce(union);
      return [
        form,
        { horizontal: Math.max(1, height / countRows(boxes)), vertical: Math.max(1, width / countColumns(boxes)) },
      ];
    }),
  );
}

function countRows(boxes: Box[]): number {
  let rows = 0;
  let end = -Infinity;
  for (const box of boxes.toSorted((a, b) => centreY(a) - centreY(b))) {
    if (centreY(box) <= end) continue;
    rows++;
    end = bottom(box);
  }
  return rows;
}

function countColumns(boxes: Box[]): number {
  const edges = boxes.map(({ x }) => x).sort((a, b) => a - b);
  return edges.filter((edge, index) => index === 0 || edge - edges[index - 1]! > COLUMN_TOLERANCE).length;
}
