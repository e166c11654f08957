import { getOrInsert } from '../../common/collections.js';
import { isChoice } from '../../common/is-choice.js';
import type { Box } from '../../snapshot/types.js';
import { attribute, referencedBy, scopeOf } from './dom.js';
import { closest, type Entry, type FlatTree } from './flat-tree.js';
import { isNative } from './kinds.js';
import type { Sight } from './sight.js';
import { findStandIn } from './stand-in.js';

/** A control that a person can see or reach. */
export interface Control {
  entry: Entry;
  box: Box;
  /** Its `<label>` elements. */
  labels: Entry[];
  /** What a person sees and clicks in its place. */
  standIn?: Entry;
}

export interface FoundFields {
  controls: Control[];
  /** The elements that make up widgets and stand-ins. Their text is a value, not a caption. */
  parts: Set<Entry>;
}

export function findFields(tree: FlatTree, sight: Sight): FoundFields {
  const labels = labelsByControl(tree);
  const controls: Control[] = [];
  const parts = new Set<Entry>();
  const taken = new Set<Entry>();
  const claim = (set: Set<Entry>, entry: Entry): void => {
    if (!set.has(entry)) for (const part of [entry, ...tree.descendantsOf(entry)]) set.add(part);
  };
  const candidates = tree.entries.filter((entry) => entry.kind);

  for (const entry of candidates.filter(isNative)) {
    const control: Control = { entry, box: sight.boxOf(entry), labels: labels.get(entry.element) ?? [] };
    const found = sight.isSeen(entry) ? control : findStandIn(control, tree, sight);
    if (!found || isDecoy(found)) continue;
    controls.push(found);
    if (found.standIn && found.standIn.tag !== 'label') claim(entry.kind === 'select' ? parts : taken, found.standIn);
    for (let outer = entry.parent; outer && !taken.has(outer); outer = outer.parent) taken.add(outer);
  }

  const popups = new Set(candidates.flatMap(({ element }) => popupsOf(element)));
  for (const entry of candidates) {
    if (isNative(entry) || taken.has(entry) || parts.has(entry) || !sight.isSeen(entry)) continue;
    if (entry.role === 'listbox' && (popups.has(entry.element) || !isListField(entry, tree))) continue;
    controls.push(widgetControl(entry, labels.get(entry.element) ?? [], tree, sight));
    claim(isChoice(entry) ? taken : parts, entry);
  }

  // The search box inside a select's stand-in is no field of its own.
  const isPart = ({ entry, standIn }: Control): boolean => isNative(entry) && !standIn && parts.has(entry);
  return {
    controls: controls.filter((control) => !isPart(control)).sort((a, b) => a.entry.order - b.entry.order),
    parts,
  };
}

export function popupsOf(element: Element): Element[] {
  return [...referencedBy(element, 'aria-controls'), ...referencedBy(element, 'aria-owns')];
}

/** `element.labels` searches the whole document for each control. */
function labelsByControl(tree: FlatTree): Map<Element, Entry[]> {
  const labels = new Map<Element, Entry[]>();
  for (const entry of tree.entries) {
    if (!(entry.element instanceof HTMLLabelElement)) continue;
    const { htmlFor, control } = entry.element;
    const target = htmlFor
      ? scopeOf(entry.element).getElementById(htmlFor)
      : (control ?? tree.descendantsOf(entry).find((inner) => inner.kind)?.element);
    // A label may name a component whose control lies in its shadow root.
    const named = tree.entryOf(target);
    const inner = named?.tag.includes('-') && !named.kind && tree.descendantsOf(named, 50).find((part) => part.kind);
    if (target) getOrInsert(labels, inner ? inner.element : target, () => []).push(entry);
  }
  return labels;
}

/** A text box that is kept from both keyboards and screen readers, and lies under other content. */
function isDecoy({ entry, standIn }: Control): boolean {
  if (standIn || attribute(entry.element, 'tabindex') !== '-1') return false;
  const sunken = ({ style }: Entry): boolean => style.position !== 'static' && Number(style.zIndex) < 0;
  return closest(entry, sunken) !== undefined;
}

/** Carousels often claim the role of a list box. */
function isListField(entry: Entry, tree: FlatTree): boolean {
  if (/carousel|slick|slide|swiper/i.test(attribute(entry.element, 'class') ?? '')) return false;
  return tree.descendantsOf(entry).some(({ role }) => role === 'option');
}

function widgetControl(entry: Entry, labels: Entry[], tree: FlatTree, sight: Sight): Control {
  const box = sight.boxOf(entry);
  const holdsCaption = isChoice(entry) && tree.piecesIn(entry).length > 0;
  return { entry, labels, box: holdsCaption ? sight.leadingSquare(entry) : box };
}
