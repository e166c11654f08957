import type { Box, SnapshotText } from '../../snapshot/types.js';
import { closest, type Entry, type Piece } from './flat-tree.js';
import type { Sight } from './sight.js';
import type { Survey } from './survey.js';

/** A field or a frame, whose caption is looked for. */
export interface Anchor {
  entry: Entry;
  box: Box;
}

export interface PlacedPiece {
  piece: Piece;
  look: Omit<SnapshotText, 'text' | 'node' | 'order' | 'run'>;
}

/** How many runs of text are kept around an anchor in document order, and how far around it on the page. */
const RUNS_BEFORE = 10;
const RUNS_AFTER = 5;
const REACH = { beside: 480, above: 160, below: 96 };
const CELL = 32;

/** The rendered texts near the anchors, and any others in `linked`. */
export function nearbyTexts(anchors: Anchor[], linked: Set<Piece>, { tree, sight, parts }: Survey): PlacedPiece[] {
  if (!anchors.length) return [];
  const range = document.createRange();
  const layers = new Set(anchors.map(({ entry }) => sight.layerOf(entry)));
  const measured = tree.pieces.flatMap((piece) => {
    if (parts.has(piece.holder)) return [];
    const lines = linesOf(piece, range, sight);
    return lines.length ? [{ piece, lines, box: union(lines) }] : [];
  });

  const runs = runsAround(
    anchors,
    measured.map(({ piece }) => piece),
  );
  const isNear = nearnessTest(anchors);
  for (const { piece, box } of measured) if (linked.has(piece) || isNear(box)) runs.add(piece.run);

  return measured.flatMap(({ piece, lines, box }) => {
    if (!runs.has(piece.run) || !sight.isRendered(piece.holder)) return [];
    // A banner that floats over the page and holds no field captions none.
    const layer = sight.layerOf(piece.holder);
    if (layer && !layers.has(layer) && !linked.has(piece)) return [];
    return [{ piece, look: lookOf(piece, lines, box, sight) }];
  });
}

function linesOf({ node, holder }: Piece, range: Range, sight: Sight): Box[] {
  if (!node) return [sight.boxOf(holder)];
  range.selectNodeContents(node);
  const rects = range.getClientRects();
  const lines: Box[] = [];
  for (let index = 0; index < rects.length; index++) lines.push(sight.toBox(rects[index]!));
  return lines.length > 1 && lines.some(({ width }) => width) ? lines.filter(({ width }) => width) : lines;
}

function union(boxes: Box[]): Box {
  return boxes.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    return {
      x,
      y,
      width: Math.max(a.x + a.width, b.x + b.width) - x,
      height: Math.max(a.y + a.height, b.y + b.height) - y,
    };
  });
}

/** The runs next to each anchor in document order, and the last heading before it. */
function runsAround(anchors: Anchor[], pieces: Piece[]): Set<number> {
  const starts = pieces.filter((piece, index) => piece.run !== pieces[index - 1]?.run);
  const runs = new Set<number>();
  let next = 0;
  for (const { entry } of anchors) {
    const from = next;
    while (starts[next] && starts[next]!.order < entry.order) next++;
    for (const { run } of starts.slice(Math.max(0, next - RUNS_BEFORE), next + RUNS_AFTER)) runs.add(run);
    const heading = starts.slice(from, next).findLast(({ holder }) => closest(holder, isHeading));
    if (heading) runs.add(heading.run);
  }
  return runs;
}

function isHeading({ tag, role }: Entry): boolean {
  return /^(h[1-6]|legend|caption)$/.test(tag) || role === 'heading';
}

/** Keeps, for each band of the page, the stretch that is near an anchor; so a test costs the same however many there are. */
function nearnessTest(anchors: Anchor[]): (box: Box) => boolean {
  const bands = new Map<number, { left: number; right: number }>();
  for (const { box } of anchors) {
    const bottom = box.y + Math.min(box.height, 1000) + REACH.below;
    for (let band = Math.floor((box.y - REACH.above) / CELL); band * CELL <= bottom; band++) {
      const { left, right } = bands.get(band) ?? { left: Infinity, right: -Infinity };
      bands.set(band, {
        left: Math.min(left, box.x - REACH.beside),
        right: Math.max(right, box.x + box.width + REACH.beside),
      });
    }
  }
  return ({ x, y, width, height }) =>
    [y, y + height].some((edge) => {
      const band = bands.get(Math.floor(edge / CELL));
      return band !== undefined && x <= band.right && x + width >= band.left;
    });
}

function lookOf({ holder, origin }: Piece, lines: Box[], box: Box, sight: Sight): PlacedPiece['look'] {
  const { style } = holder;
  const [red = 0, green = 0, blue = 0, alpha = 1] = colourOf(style.color);
  const wraps = lines.at(-1)!.y > lines[0]!.y;
  return {
    box,
    firstLine: wraps ? lines[0] : undefined,
    lastLine: wraps ? lines.at(-1) : undefined,
    fontSize: Math.round(parseFloat(style.fontSize) * 10) / 10 || 0,
    fontWeight: Number(style.fontWeight) || 400,
    italic: style.fontStyle !== 'normal' || undefined,
    color: (red << 16) | (green << 8) | blue,
    origin,
    unseen: alpha === 0 || sight.isTransparent(holder) || !sight.isInPlace(holder, widened(box)) || undefined,
  };
}

/** A lone colon or bar is narrower than anything that counts as visible. */
function widened(box: Box): Box {
  return box.width > 0 && box.width < 3 ? { ...box, width: 3 } : box;
}

const colours = new Map<string, number[]>();

/** Red, green and blue up to 255, and alpha. A colour in another space is converted by painting it. */
function colourOf(css: string): number[] {
  if (!colours.has(css)) {
    if (css.startsWith('rgb')) colours.set(css, css.match(/[\d.]+/g)!.map(Number));
    else {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
      canvas.fillStyle = css;
      canvas.fillRect(0, 0, 1, 1);
      colours.set(css, [...canvas.getImageData(0, 0, 1, 1).data]);
    }
  }
  return colours.get(css)!;
}
