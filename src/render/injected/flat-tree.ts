import { attribute, collapse, flatChildren, isEditable, roleOf, shadowRootOf, tagOf } from './dom.js';
import { isButton, kindOf } from './kinds.js';
import type { FieldKind, SnapshotText } from '../../snapshot/types.js';

/** An element of the flat tree. Its descendants are the entries from `index + 1` up to `end`. */
export interface Entry {
  element: Element;
  tag: string;
  role: string | undefined;
  style: CSSStyleDeclaration;
  display: string;
  parent: Entry | undefined;
  index: number;
  end: number;
  /** Its rank among elements and texts together. */
  order: number;
  /** It or an ancestor has `display: none`, or is the folded part of a `<details>`. */
  undisplayed: boolean;
  /** Set for a native control or a widget. */
  kind: FieldKind | undefined;
}

export interface Piece {
  text: string;
  holder: Entry;
  node?: Text;
  origin?: SnapshotText['origin'];
  order: number;
  run: number;
}

const SKIPPED_TAGS = new Set(['head', 'script', 'style', 'noscript', 'template', 'datalist', 'title', 'desc', 'defs']);
const OPAQUE_TAGS = new Set(['input', 'select', 'textarea', 'iframe', 'frame', 'video', 'audio', 'canvas', 'noframes']);

/** How many levels of markup around a control are searched for generated content, which is costly to read. */
const GENERATED_REACH = 4;

/** One walk over a document, through slots and shadow roots. */
export class FlatTree {
  readonly entries: Entry[] = [];
  readonly pieces: Piece[] = [];
  readonly roots: (Document | ShadowRoot)[] = [document];
  nodeCount = 0;
  private readonly byElement = new Map<Element, Entry>();
  private readonly neighbourhoods = new Set<Element | null | undefined>();
  private order = 0;
  private run = 0;

  constructor() {
    for (const control of document.querySelectorAll('input:not([type=hidden]),select,textarea')) {
      this.neighbourhoods.add(control.parentElement).add(control.parentElement?.parentElement);
    }
    if (document.documentElement) this.visit(document.documentElement, undefined, false, 0);
  }

  entryOf(element: Element | null | undefined): Entry | undefined {
    return element ? this.byElement.get(element) : undefined;
  }

  descendantsOf(entry: Entry, most = Infinity): Entry[] {
    return this.entries.slice(entry.index + 1, Math.min(entry.end, entry.index + 1 + most));
  }

  /** The texts inside an element. */
  piecesIn(entry: Entry): Piece[] {
    let [low, high] = [0, this.pieces.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.pieces[middle]!.order < entry.order) low = middle + 1;
      else high = middle;
    }
    while (high < this.pieces.length && contains(entry, this.pieces[high]!.holder)) high++;
    return this.pieces.slice(low, high);
  }

  private visit(element: Element, parent: Entry | undefined, hiddenByParent: boolean, reach: number): void {
    const tag = tagOf(element);
    if (SKIPPED_TAGS.has(tag)) return;
    const style = getComputedStyle(element);
    const display = hiddenByParent ? 'none' : style.display;
    const role = roleOf(element);
    const index = this.entries.length;
    const undisplayed = display === 'none';
    const kind = kindOf(element, tag, role);
    const order = this.order++;
    const entry: Entry = { element, tag, role, style, display, parent, index, end: 0, order, undisplayed, kind };
    this.entries.push(entry);
    this.byElement.set(element, entry);

    const breaksRun =
      kind !== undefined || (!undisplayed && (tag === 'br' || !/^(inline|contents|ruby)$/.test(display)));
    if (breaksRun) this.run++;
    if (!undisplayed) this.addCaption(entry);
    if (!OPAQUE_TAGS.has(tag) && !(kind === 'textarea' && isEditable(element))) {
      this.visitChildren(entry, this.neighbourhoods.has(element) ? GENERATED_REACH : reach - 1);
    }
    if (breaksRun) this.run++;
    entry.end = this.entries.length;
  }

  private visitChildren(entry: Entry, reach: number): void {
    const { element, undisplayed } = entry;
    const shadow = shadowRootOf(element);
    if (shadow) this.roots.push(shadow);
    const folded = element instanceof HTMLDetailsElement && !element.open;
    if (reach > 0 && !undisplayed) this.addGenerated(entry, '::before');
    for (const child of flatChildren(element)) {
      this.nodeCount++;
      if (child instanceof Element) {
        this.visit(child, entry, undisplayed || (folded && tagOf(child) !== 'summary'), reach);
      } else if (child instanceof Text && !undisplayed && !folded) {
        this.add(child.data, entry, { node: child });
      }
    }
    if (reach > 0 && !undisplayed) this.addGenerated(entry, '::after');
  }

  private addCaption(entry: Entry): void {
    const { element, tag } = entry;
    if (tag === 'img') this.add(attribute(element, 'alt') ?? '', entry, { origin: 'alt' });
    else if (element instanceof HTMLInputElement && isButton(entry)) {
      this.add(element.type === 'image' ? element.alt : element.value, entry, { origin: 'button' });
    }
  }

  private addGenerated(entry: Entry, pseudo: '::before' | '::after'): void {
    const style = getComputedStyle(entry.element, pseudo);
    const content = style.content;
    if (!content.startsWith('"') || style.display === 'none' || style.visibility !== 'visible') return;
    const text = /^"((?:[^"\\]|\\.)*)"/
      .exec(content)![1]!
      .replace(/\\[\da-f]{1,6} ?/g, ' ')
      .replace(/\\(.)/g, '$1');
    // An icon font's glyph is a private-use character or a lone letter.
    if (/[*:]|[\p{L}\p{N}].*[\p{L}\p{N}]|\p{Sc}|\p{Lo}/u.test(text)) this.add(text, entry, { origin: 'generated' });
  }

  private add(raw: string, holder: Entry, source: Pick<Piece, 'node' | 'origin'>): void {
    const text = collapse(raw);
    if (text.trim()) {
      this.pieces.push({ text, holder, order: this.order++, run: this.run, ...source });
      return;
    }
    const last = this.pieces.at(-1);
    if (text && last?.run === this.run && !last.text.endsWith(' ')) last.text += ' ';
  }
}

export function contains(outer: Entry, inner: Entry): boolean {
  return outer.index <= inner.index && inner.index < outer.end;
}

export function closest(entry: Entry | undefined, test: (entry: Entry) => boolean): Entry | undefined {
  while (entry && !test(entry)) entry = entry.parent;
  return entry;
}
