import type { Box } from '../snapshot/types.js';

export const right = (box: Box): number => box.x + box.width;
export const bottom = (box: Box): number => box.y + box.height;
export const centreX = (box: Box): number => box.x + box.width / 2;
export const centreY = (box: Box): number => box.y + box.height / 2;

/** The horizontal space between two boxes; negative where they overlap. */
export function gapX(a: Box, b: Box): number {
  return Math.max(a.x, b.x) - Math.min(right(a), right(b));
}

export function gapY(a: Box, b: Box): number {
  return Math.max(a.y, b.y) - Math.min(bottom(a), bottom(b));
}

/** Between the closest edges. */
export function distance(a: Box, b: Box): number {
  return Math.sqrt(Math.max(0, gapX(a, b)) ** 2 + Math.max(0, gapY(a, b)) ** 2);
}

/** Whether the boxes share at least half the height of the lower one. */
export function onOneLine(a: Box, b: Box): boolean {
  return -gapY(a, b) >= Math.min(a.height, b.height) / 2;
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return { x, y, width: Math.max(right(a), right(b)) - x, height: Math.max(bottom(a), bottom(b)) - y };
}

/** Flipped left to right, so that a right-to-left form reads like any other. */
export function mirrored(box: Box): Box {
  return { x: -right(box), y: box.y, width: box.width, height: box.height };
}
