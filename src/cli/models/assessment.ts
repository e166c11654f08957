import { formatTable } from '../format-table.js';
import { percent, printable } from '../terminal.js';

export const ASSESSMENT = 'note slices { name answers precision recall f1 }';

export interface Assessment {
  note: string;
  slices: { name: string; answers: number; precision: number | null; recall: number | null; f1: number | null }[];
}

export function figure(fraction: number | null | undefined): string {
  return fraction == null ? '-' : percent(fraction);
}

export function formatAssessment({ note, slices }: Assessment): string {
  const rows = slices.map(({ name, answers, precision, recall, f1 }) => [
    name,
    answers,
    ...[precision, recall, f1].map(figure),
  ]);
  return (
    printable(note) +
    (rows.length > 0 ? `\n\n${formatTable(['slice', 'answers', 'precision', 'recall', 'F1'], rows)}` : '')
  );
}
