export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

export function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

export function unionOf(boxes: Box[]): Box {
  return boxes.reduce((all, box) => {
    const [x, y] = [Math.min(all.x, box.x), Math.min(all.y, box.y)];
    const width = Math.max(all.x + all.width, box.x + box.width) - x;
    return { x, y, width, height: Math.max(all.y + all.height, box.y + box.height) - y };
  });
}

/** The part that two boxes share, if any. */
export function overlapOf(one: Box, other: Box): Box | null {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)];
  const width = Math.min(one.x + one.width, other.x + other.width) - x;
  const height = Math.min(one.y + one.height, other.y + other.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/**
 * The ends of the line from a label to its field. It leaves from the label's side and ends inside the field,
 * because the gap between the two is often too narrow to show a line.
 */
export function tieOf(label: Box, field: Box): { from: Point; to: Point } {
  const leftwards = label.x > field.x && label.x + label.width > field.x + field.width;
  const from = { x: leftwards ? label.x : label.x + label.width, y: label.y + label.height / 2 };
  const inner = grown(field, -Math.min(9, field.width / 2), -Math.min(9, field.height / 2));
  const to = {
    x: clamp(from.x + (leftwards ? -14 : 14), inner.x, inner.x + inner.width),
    y: clamp(from.y, inner.y, inner.y + inner.height),
  };
  return { from, to };
}

export function distanceBetween(one: Box, other: Box): number {
  const both = unionOf([one, other]);
  return Math.hypot(
    Math.max(0, both.width - one.width - other.width),
    Math.max(0, both.height - one.height - other.height),
  );
}
