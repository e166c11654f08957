import { munkres } from 'munkres';

/** The one-to-one pairs with the highest total gain, of a table that runs row by row. No pair without gain is taken. */
export function assign(gains: Float64Array, columns: number): [row: number, column: number][] {
  const open = { rows: new Set<number>(), columns: new Set<number>() };
  for (const [at, gain] of gains.entries()) {
    if (gain <= 0) continue;
    open.rows.add(Math.floor(at / columns));
    open.columns.add(at % columns);
  }
  const [is, js] = [[...open.rows], [...open.columns].sort((a, b) => a - b)];
  const costs = is.map((i) => js.map((j) => -Math.max(0, gains[i * columns + j]!)));
  return munkres(costs)
    .filter(([i, j]) => costs[i]![j]! < 0)
    .map(([i, j]) => [is[i]!, js[j]!]);
}
