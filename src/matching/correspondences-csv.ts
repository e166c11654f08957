import { toCsv, type Cell } from '../common/csv.js';
import { EVIDENCE } from './evidence.js';
import type { Field } from './field.js';
import type { Correspondence } from './match-fields.js';

type Identified = Field & { id?: string | number | null };

/** A row for each correspondence, with a column for each kind of evidence. */
export function correspondencesToCsv(correspondences: readonly Correspondence<Identified>[]): string {
  return toCsv([CORRESPONDENCE_COLUMNS, ...correspondences.map(correspondenceRow)]);
}

export const CORRESPONDENCE_COLUMNS = [
  ...['left', 'right'].flatMap((side) => [`${side}_id`, `${side}_name`, `${side}_label`]),
  ...['score', 'assigned', 'verdict'],
  ...EVIDENCE,
];

export function correspondenceRow({
  left,
  right,
  score,
  assigned,
  verdict,
  evidence,
}: Correspondence<Identified>): Cell[] {
  const sides = [left, right].flatMap(({ id, name, label }) => [id, name, label]);
  return [...sides, score, assigned, verdict, ...evidence.map(({ value }) => value)];
}
