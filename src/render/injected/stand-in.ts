import { isChoice } from '../../common/is-choice.js';
import { attribute, collapse } from './dom.js';
import type { Control } from './find-fields.js';
import { contains, type Entry, type FlatTree } from './flat-tree.js';
import { isButton, isNative } from './kinds.js';
import type { Sight } from './sight.js';

/** For a native control that can't be seen, finds what a person uses in its place. A honeypot has nothing. */
export function findStandIn(control: Control, tree: FlatTree, sight: Sight): Control | undefined {
  const { entry } = control;
  const anchor = anchorOf(entry, sight);
  if (!anchor) return undefined;
  const label = control.labels.find((candidate) => sight.isSeen(candidate));
  const neighbours = neighboursOf(anchor, tree).filter((neighbour) => sight.isSeen(neighbour));
  const overlays = sight.isRendered(entry) && sight.isInPlace(entry);
  const behind = (standIn: Entry | undefined): Control | undefined =>
    standIn && { ...control, standIn, box: sight.boxOf(standIn) };

  if (isChoice(entry)) {
    const around = [...neighbours, ...(label ? tree.descendantsOf(label, 8) : []), anchor.parent!];
    const mark = around.find((candidate) => isMark(candidate, entry, tree, sight));
    if (mark) return behind(mark);
    const caption = label ?? neighbours.find((neighbour) => drawsMark(neighbour));
    if (caption) return { ...control, standIn: caption, box: sight.leadingSquare(caption) };
    return overlays && !isShunned(entry) ? control : undefined;
  }
  if (entry.kind === 'select') {
    const face = neighbours.find((neighbour) => isSelectFace(neighbour, entry, tree));
    return behind(face) ?? (overlays && !isShunned(entry) ? control : undefined);
  }
  if (entry.kind === 'file' || entry.kind === 'color' || entry.kind === 'range') {
    if (overlays) return control;
    return behind(label ?? neighbours.find((neighbour) => isPicker(neighbour)));
  }
  // A text box is operable only where it lies: over a drawing of itself, or growing with what is typed.
  if (!sight.isRendered(entry) || isShunned(entry)) return undefined;
  if (entry.role === 'combobox' || attribute(entry.element, 'aria-autocomplete')) {
    return sight.isSeen(anchor.parent!) ? { ...control, box: sight.boxOf(anchor.parent!) } : undefined;
  }
  const drawn = /^(date|time|month)/.test(entry.kind!) || attribute(entry.element, 'autocomplete') === 'one-time-code';
  return overlays && drawn ? control : undefined;
}

/** The control, or the wrapper that hides it alone, provided that what holds it is on show. */
function anchorOf(entry: Entry, sight: Sight): Entry | undefined {
  const isOnShow = (holder: Entry | undefined): boolean => {
    if (!holder || !sight.isRendered(holder) || sight.isTransparent(holder)) return false;
    // A holder of floats or of positioned children has no size of its own.
    const box = sight.boxOf(holder);
    return sight.isInPlace(holder, { ...box, width: Math.max(box.width, 3), height: Math.max(box.height, 3) });
  };
  const { parent } = entry;
  if (isOnShow(parent)) return entry;
  return parent && parent.end - parent.index <= 2 && isOnShow(parent.parent) ? parent : undefined;
}

/** The next two siblings and the one before. */
function neighboursOf(entry: Entry, tree: FlatTree): Entry[] {
  const next = entry.element.nextElementSibling;
  const siblings = [next, entry.element.previousElementSibling, next?.nextElementSibling];
  return siblings.flatMap((sibling) => tree.entryOf(sibling) ?? []).filter((sibling) => !isNative(sibling));
}

function isShunned({ element }: Entry): boolean {
  return attribute(element, 'tabindex') === '-1' || attribute(element, 'aria-hidden') === 'true';
}

/** A small box with no words: a drawn tick box, dot or switch. */
function isMark(candidate: Entry, control: Entry, tree: FlatTree, sight: Sight): boolean {
  if (candidate === control || candidate.tag === 'br' || !sight.isSeen(candidate)) return false;
  if (candidate.role === 'checkbox' || candidate.role === 'radio' || candidate.role === 'switch') {
    return tree.piecesIn(candidate).length === 0;
  }
  const { width, height } = sight.boxOf(candidate);
  if (width < 8 || width > 80 || height < 8 || height > 48 || isButton(candidate)) return false;
  if (!contains(candidate, control) && tree.descendantsOf(candidate, 8).some(isNative)) return false;
  return tree.piecesIn(candidate).every(({ text }) => text.trim().length < 2);
}

function drawsMark({ element, role }: Entry): boolean {
  return /^(checkbox|radio|switch)$/.test(role ?? '') || getComputedStyle(element, '::before').content === '""';
}

function isSelectFace(candidate: Entry, select: Entry, tree: FlatTree): boolean {
  if (candidate.tag === 'label' || candidate.end - candidate.index > 2000) return false;
  const parts = [candidate, ...tree.descendantsOf(candidate)];
  if (parts.some(({ tag }) => tag === 'select' || tag === 'label')) return false;
  if (parts.some((part) => part.kind === 'select' || part.role === 'combobox')) return true;
  const shown = tree.piecesIn(candidate)[0]?.text.trim();
  const chosen = (select.element as HTMLSelectElement).selectedOptions[0];
  if (shown && chosen && shown === collapse(chosen.text).trim()) return true;
  return /select|drop-?down|chosen|chzn|choices|combo/i.test(attribute(candidate.element, 'class') ?? '');
}

function isPicker(candidate: Entry): boolean {
  const named = /upload|file|drop|browse|attach|slider|picker/i.test(attribute(candidate.element, 'class') ?? '');
  return named || (isButton(candidate) && attribute(candidate.element, 'type') !== 'submit');
}
