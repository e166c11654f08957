import type { FieldKind } from '../../snapshot/types.js';
import { attribute, isEditable } from './dom.js';
import type { Entry } from './flat-tree.js';

/** A quick selector for most fields. */
export const CONTROLS = 'input:not([type=hidden]),select,textarea,[contenteditable],[role=textbox],[role=combobox]';

const BUTTON_TYPES = new Set(['submit', 'image', 'button', 'reset']);

const KINDS_BY_ROLE = new Map<string, FieldKind>([
  ['textbox', 'text'],
  ['searchbox', 'search'],
  ['combobox', 'select'],
  ['listbox', 'select'],
  ['checkbox', 'checkbox'],
  ['switch', 'checkbox'],
  ['radio', 'radio'],
  ['slider', 'range'],
  ['spinbutton', 'number'],
]);

/** The kind of field that an element is, if it is one. */
export function kindOf(element: Element, tag: string, role: string | undefined): FieldKind | undefined {
  if (element instanceof HTMLInputElement) {
    const { type } = element;
    return type === 'hidden' || BUTTON_TYPES.has(type) ? undefined : (type as FieldKind);
  }
  if (element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement) return tag as FieldKind;
  if (isEditable(element)) return role === 'searchbox' || role === 'spinbutton' ? KINDS_BY_ROLE.get(role) : 'textarea';
  if (role === 'textbox' && attribute(element, 'aria-multiline') === 'true') return 'textarea';
  if ((tag === 'button' || role === 'button') && attribute(element, 'aria-haspopup') === 'listbox') return 'select';
  return role === undefined ? undefined : KINDS_BY_ROLE.get(role);
}

export function isNative({ tag }: Entry): boolean {
  return tag === 'input' || tag === 'select' || tag === 'textarea';
}

export function isButton({ element, tag, role, kind }: Entry): boolean {
  if (kind) return false;
  return (
    tag === 'button' || role === 'button' || (element instanceof HTMLInputElement && BUTTON_TYPES.has(element.type))
  );
}

/** Whether activating the element submits the form that owns it. */
export function isSubmit(element: Element): element is HTMLButtonElement | HTMLInputElement {
  const isControl = element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
  return isControl && (element.type === 'submit' || element.type === 'image');
}
