import { getOrInsert, groupBy } from '../../common/collections.js';
import { attribute, wordsIn } from './dom.js';
import type { Control } from './find-fields.js';
import { closest, contains, type Entry, type FlatTree } from './flat-tree.js';
import { isButton, isSubmit } from './kinds.js';
import type { Sight } from './sight.js';

export interface FormGroup {
  /** The `<form>`, or the element that holds all the fields. */
  element: Element;
  controls: Control[];
  submits: Entry[];
  hidden: Entry[];
}

const REGION_TAGS = new Set(['header', 'footer', 'nav', 'aside', 'main', 'dialog', 'search', 'body', 'html']);
const REGION_ROLES = new Set([
  'form',
  'search',
  'dialog',
  'alertdialog',
  'banner',
  'contentinfo',
  'navigation',
  'main',
]);

/** Captions of buttons that serve one field, or leave the form, rather than send it. */
const SIDE_ACTION =
  /^(show|hide|reveal|clear|reset|cancel|close|back|remove|delete|edit|browse|choose|upload|attach|copy|help|toggle|add (another|more|row)|forgot)\b|^\P{L}*$/iu;

/**
 * Puts each control into its form, and groups those that have none as a person would.
 * `framing` are the forms that hold a frame, whose fields may all be inside it.
 */
export function groupForms(controls: Control[], tree: FlatTree, sight: Sight, framing: Element[]): FormGroup[] {
  const byOwner = groupBy(controls, ({ entry }) => ownerOf(entry));
  for (const form of framing) getOrInsert(byOwner, form, () => []);
  const buttons = groupBy(tree.entries.filter(isButton), ownerOf);
  const hidden = groupBy(tree.entries.filter(isHiddenInput), ownerOf);
  const sends = (button: Entry): boolean => sight.isSeen(button) && looksLikeSending(button);

  return [...byOwner].flatMap(([form, members]) => {
    const own = buttons.get(form) ?? [];
    if (!form) return impliedGroups(members, own.filter(sends), hidden.get(form) ?? [], sight);
    const native = own.filter(({ element }) => isSubmit(element));
    const submits = native.length ? native : own.filter(sends);
    return [{ element: form, controls: members, submits, hidden: hidden.get(form) ?? [] }];
  });
}

/** The form that submits a control, or else the one that a person sees it in. */
export function ownerOf(entry: Entry): Element | undefined {
  const { form } = entry.element as Partial<HTMLInputElement>;
  return form instanceof HTMLFormElement ? form : closest(entry, ({ tag }) => tag === 'form')?.element;
}

export function captionOf({ element }: Entry): string {
  const shown = element instanceof HTMLInputElement ? element.alt || element.value : wordsIn(element);
  return shown.trim() || attribute(element, 'aria-label') || attribute(element, 'title') || '';
}

function isHiddenInput({ element }: Entry): boolean {
  return element instanceof HTMLInputElement && element.type === 'hidden' && element.name !== '';
}

function looksLikeSending(button: Entry): boolean {
  const has = (name: string): boolean => attribute(button.element, name) !== null;
  if (/^(submit|image)$/i.test(attribute(button.element, 'type') ?? '')) return true;
  if (button.role === 'tab' || ['aria-expanded', 'aria-haspopup', 'aria-pressed'].some(has)) return false;
  return attribute(button.element, 'type') !== 'reset' && !SIDE_ACTION.test(captionOf(button));
}

/** A field belongs with the others under the nearest ancestor that has a button to send them, or is a region. */
function impliedGroups(controls: Control[], buttons: Entry[], hidden: Entry[], sight: Sight): FormGroup[] {
  const buttonsUnder = indexByAncestor(buttons);
  const hiddenUnder = indexByAncestor(hidden);
  const isRegion = (entry: Entry): boolean =>
    REGION_TAGS.has(entry.tag) || REGION_ROLES.has(entry.role ?? '') || sight.layerOf(entry) === entry;
  const holderOf = ({ entry }: Control): Entry =>
    closest(entry, (outer) => isRegion(outer) || (buttonsUnder.get(outer)?.at(-1)?.order ?? -1) > entry.order) ?? entry;

  const byHolder = [...groupBy(controls, holderOf)].sort(([a], [b]) => b.index - a.index);
  const used = new Set<Entry>();
  const take = (entries: Entry[] = []): Entry[] => entries.filter((entry) => !used.has(entry) && used.add(entry));
  return byHolder.flatMap(([holder, members]) =>
    splitAtButtons(members, take(buttonsUnder.get(holder))).map((group) => {
      const last = group.submits.at(-1) ?? group.controls.at(-1)!.entry;
      const first = group.controls[0]!.entry;
      const common = closest(
        first.parent,
        (outer) => contains(outer, last) && contains(outer, group.controls.at(-1)!.entry),
      );
      return { ...group, element: (common ?? first).element, hidden: take(common && hiddenUnder.get(common)) };
    }),
  );
}

function indexByAncestor(entries: Entry[]): Map<Entry, Entry[]> {
  const index = new Map<Entry, Entry[]>();
  for (const entry of entries) {
    for (let outer = entry.parent; outer; outer = outer.parent) getOrInsert(index, outer, () => []).push(entry);
  }
  return index;
}

/** Fields, a button, more fields and another button are two forms. What trails the last button joins the last form. */
function splitAtButtons(controls: Control[], buttons: Entry[]): Pick<FormGroup, 'controls' | 'submits'>[] {
  const groups: Pick<FormGroup, 'controls' | 'submits'>[] = [];
  let next = 0;
  for (const [index, control] of controls.entries()) {
    while (buttons[next] && buttons[next]!.order < control.entry.order) next++;
    const current = groups.at(-1);
    if (!current || (current.submits.length && buttons[next])) groups.push({ controls: [], submits: [] });
    const group = groups.at(-1)!;
    group.controls.push(control);
    const until = controls[index + 1]?.entry.order ?? Infinity;
    // Buttons further on belong to the rest of the page.
    for (const button of buttons.slice(next, next + 3)) {
      if (button.order < until && (!group.submits.length || button.parent === group.submits[0]!.parent)) {
        group.submits.push(button);
      }
    }
  }
  return groups;
}
