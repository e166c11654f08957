import stringWidth from 'string-width';
import { printable } from './terminal.js';

function clip(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let kept = '';
  for (const character of text) {
    if (stringWidth(kept + character) >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Aligned columns under a header. On a terminal, the widest columns are clipped until a row fits on a line. */
export function formatTable(header: string[], rows: (string | number | null)[][]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => printable(String(cell ?? '').replace(/\s+/g, ' '))));
  const widths = header.map((_, column) => cells.reduce((most, row) => Math.max(most, stringWidth(row[column]!)), 0));
  const room = Math.max((process.stdout.columns || Infinity) - 2 * header.length, 6 * header.length);
  while (widths.reduce((sum, width) => sum + width) > room) widths[widths.indexOf(Math.max(...widths))]!--;
  const pad = (cell: string, column: number): string => {
    const text = clip(cell, widths[column]!);
    return text + ' '.repeat(Math.max(0, widths[column]! - stringWidth(text)));
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
