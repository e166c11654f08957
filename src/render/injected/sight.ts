import type { Box } from '../../snapshot/types.js';
import { rectOf } from './dom.js';
import type { Entry } from './flat-tree.js';

/** What an element passes on to everything inside it. */
interface Concealment {
  transparent: boolean;
  /** Cut away by `clip` or `clip-path`, which nothing escapes. */
  cut: boolean;
  /** Inside a box with no room, which hides its overflow. */
  squeezed: boolean;
  /** The same, for descendants that are absolutely positioned. */
  squeezesPositioned: boolean;
  scrolled: boolean;
  /** The nearest element with a fixed position. */
  layer: Entry | undefined;
}

const UNCONCEALED: Concealment = {
  transparent: false,
  cut: false,
  squeezed: false,
  squeezesPositioned: false,
  scrolled: false,
  layer: undefined,
};

/** Further than this beside the viewport, a box was put away rather than laid out. */
const FAR_AWAY = 3000;

/** Says where things are, and whether a person can see them. */
export class Sight {
  private readonly concealments = new Map<Entry, Concealment>();
  private readonly boxes = new Map<Entry, Box>();
  private readonly left = scrollX;
  private readonly top = scrollY;
  private readonly width = innerWidth;
  private readonly leftEdge = document.body && getComputedStyle(document.body).direction === 'rtl' ? -FAR_AWAY : 0;

  /** In document coordinates. */
  toBox({ x, y, width, height }: Box): Box {
    const round = Math.round;
    return { x: round(x + this.left) || 0, y: round(y + this.top) || 0, width: round(width), height: round(height) };
  }

  boxOf(entry: Entry): Box {
    let box = this.boxes.get(entry);
    if (!box) this.boxes.set(entry, (box = this.toBox(rectOf(entry.element))));
    return box;
  }

  /** Where the mark of a checkbox or radio is drawn, when one element holds both it and its caption. */
  leadingSquare(entry: Entry): Box {
    const { x, y, width, height } = this.boxOf(entry);
    const side = Math.min(14, width, height);
    const left = entry.style.direction === 'rtl' ? x + width - side : x;
    return { x: left, y: y + Math.round((Math.min(height, 24) - side) / 2), width: side, height: side };
  }

  /** Whether the element takes part in the layout and is painted, wherever that may be. */
  isRendered({ element, undisplayed, style, display }: Entry): boolean {
    if (undisplayed || style.visibility !== 'visible') return false;
    return display === 'contents' || Element.prototype.checkVisibility.call(element);
  }

  /** Whether a box inside the element is on the page and not clipped away, though it may be transparent. */
  isInPlace(entry: Entry, box: Box = this.boxOf(entry)): boolean {
    const { cut, squeezed, scrolled } = this.concealmentOf(entry);
    if (cut || squeezed || box.width < 3 || box.height < 3) return false;
    return scrolled || (box.x + box.width > this.leftEdge && box.y + box.height > 0 && box.x < this.width + FAR_AWAY);
  }

  isTransparent(entry: Entry): boolean {
    return this.concealmentOf(entry).transparent;
  }

  isSeen(entry: Entry): boolean {
    return this.isRendered(entry) && this.isInPlace(entry) && !this.isTransparent(entry);
  }

  layerOf(entry: Entry): Entry | undefined {
    return this.concealmentOf(entry).layer;
  }

  private concealmentOf(entry: Entry | undefined): Concealment {
    if (!entry) return UNCONCEALED;
    let concealment = this.concealments.get(entry);
    if (!concealment) this.concealments.set(entry, (concealment = this.conceal(entry)));
    return concealment;
  }

  private conceal(entry: Entry): Concealment {
    const outer = this.concealmentOf(entry.parent);
    const { style, tag, element, display } = entry;
    if (tag === 'html' || tag === 'body' || display === 'contents') return outer;
    const { position, overflow } = style;
    const outOfFlow = position === 'absolute' || position === 'fixed';
    const inherited = outOfFlow ? position === 'absolute' && outer.squeezesPositioned : outer.squeezed;
    const clips = overflow !== 'visible' && display !== 'inline';
    const squeezed = inherited || (clips && this.hasNoRoom(entry));
    return {
      transparent: outer.transparent || (Number(style.opacity) < 0.05 && (outOfFlow || !fadesIn(entry))),
      cut: outer.cut || (outOfFlow && isEmptyClip(style.clip)) || isEmptyClipPath(style.clipPath),
      squeezed,
      squeezesPositioned: position === 'static' ? outer.squeezesPositioned : squeezed,
      scrolled: outer.scrolled || (clips && !entry.kind && (element.scrollTop > 0 || element.scrollLeft > 0)),
      layer: position === 'fixed' ? entry : outer.layer,
    };
  }

  private hasNoRoom(entry: Entry): boolean {
    const { width, height } = this.boxOf(entry);
    return (width < 3 && entry.style.overflowX !== 'visible') || (height < 3 && entry.style.overflowY !== 'visible');
  }
}

/** A section that keeps its place below the fold, and appears when it is scrolled to. */
function fadesIn({ style, kind, element }: Entry): boolean {
  if (kind || style.pointerEvents === 'none') return false;
  return parseFloat(style.transitionDuration) > 0 && rectOf(element).top > innerHeight * 0.8;
}

function isEmptyClip(clip: string): boolean {
  if (clip === 'auto') return false;
  const [top, right, bottom, left] = clip.slice('rect('.length).split(',').map(parseFloat);
  return right! - left! <= 1 || bottom! - top! <= 1;
}

function isEmptyClipPath(clipPath: string): boolean {
  return /^(inset\(([5-9]\d|100)%\)|circle\(0(px|%)|polygon\((0px 0px,? ?)+\))/.test(clipPath);
}
