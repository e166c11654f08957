import type { SnapshotText } from '../snapshot/types.js';

/** From 0 for black to 1 for white. */
export function lightnessOf({ color }: SnapshotText): number {
  return (0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255)) / 255;
}

/** How much a text stands out by its size, weight and darkness. */
export function prominenceOf(text: SnapshotText): number {
  return (
    Math.log2(Math.max(1, text.fontSize)) + text.fontWeight / 1500 - lightnessOf(text) / 2 - (text.italic ? 0.1 : 0)
  );
}
