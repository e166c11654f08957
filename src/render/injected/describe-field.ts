import { isChoice } from '../../common/is-choice.js';
import type { FieldConstraints, FieldOption, SnapshotField } from '../../snapshot/types.js';
import { attribute, collapse, wordsIn } from './dom.js';
import { popupsOf } from './find-fields.js';
import type { Entry } from './flat-tree.js';
import { isNative } from './kinds.js';
import { untypedDefault, type Scrub } from './typed-values.js';

type Placement = 'fingerprint' | 'form' | 'node' | 'order' | 'box' | 'links' | 'path' | 'xpath' | 'frames' | 'selector';

/** What a control says about itself. On a page in use, the state of a widget may be a person's doing, and is left out. */
export function describeField(entry: Entry, inUse: boolean, scrub: Scrub): Omit<SnapshotField, Placement> {
  const { element, style } = entry;
  const text = (name: string): string | undefined =>
    scrub(collapse(attribute(element, name) ?? '')).trim() || undefined;
  const custom = !isNative(entry);
  const checked = custom ? !inUse && text('aria-checked') === 'true' : (element as HTMLInputElement).defaultChecked;
  return {
    kind: entry.kind!,
    custom: custom || undefined,
    name: attribute(element, 'name') || null,
    id: attribute(element, 'id') || null,
    value: isChoice(entry) ? (attribute(element, 'value') ?? (custom ? attribute(element, 'data-value') : 'on')) : null,
    defaultValue: defaultValueOf(entry, inUse),
    defaultChecked: (isChoice(entry) && checked) || undefined,
    options: optionsOf(entry, inUse),
    constraints: constraintsOf(entry),
    rightToLeft: style.direction === 'rtl' || undefined,
    placeholder: text('placeholder') ?? text('aria-placeholder') ?? (custom ? text('data-placeholder') : undefined),
    autocomplete: attribute(element, 'autocomplete')?.trim() || undefined,
    ariaLabel: text('aria-label'),
    title: text('title'),
  };
}

function defaultValueOf(entry: Entry, inUse: boolean): string | null {
  const { element, kind, role } = entry;
  if (isChoice(entry) || kind === 'file' || isSecret(entry)) return null;
  if (element instanceof HTMLSelectElement) {
    const options = [...element.options];
    const first = element.multiple || element.size > 1 ? undefined : options.find((option) => !option.disabled);
    return (options.findLast((option) => option.defaultSelected) ?? first)?.value ?? null;
  }
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    return (inUse ? untypedDefault(element) : element.defaultValue) || null;
  }
  if (inUse || role === 'listbox') return null;
  return (
    attribute(element, 'aria-valuenow') ?? (kind === 'select' ? collapse(visibleText(element)).trim() || null : null)
  );
}

function visibleText(element: Element): string {
  return element instanceof HTMLElement ? element.innerText : '';
}

/** A password, also while a "show" button has made it a text box. */
function isSecret({ element, kind }: Entry): boolean {
  return kind === 'password' || /(current|new)-password/i.test(attribute(element, 'autocomplete') ?? '');
}

export function optionsOf({ element, kind, role }: Entry, inUse: boolean): FieldOption[] {
  const list = element instanceof HTMLInputElement ? element.list : element;
  if (list instanceof HTMLSelectElement || list instanceof HTMLDataListElement) {
    return [...list.options].map((option) => ({
      value: option.value,
      text: collapse(option.label || option.text || (kind === 'select' ? '' : option.value)).trim(),
      selected: option.defaultSelected || undefined,
      disabled: option.disabled || undefined,
    }));
  }
  // What a text box suggests follows from what was typed into it.
  if (kind !== 'select' && (role !== 'combobox' || inUse)) return [];
  const options = new Set([element, ...popupsOf(element)].flatMap((box) => [...box.querySelectorAll('[role=option]')]));
  return [...options].map((option) => ({
    value: attribute(option, 'data-value') ?? attribute(option, 'value') ?? wordsIn(option),
    text: wordsIn(option),
    selected: (!inUse && attribute(option, 'aria-selected') === 'true') || undefined,
    disabled: attribute(option, 'aria-disabled') === 'true' || undefined,
  }));
}

function constraintsOf({ element }: Entry): FieldConstraints {
  const text = (name: string): string | undefined => attribute(element, name) ?? undefined;
  const flag = (name: string, aria: string): true | undefined =>
    text(name) !== undefined || text(aria) === 'true' || undefined;
  const length = (name: string): number | undefined =>
    /^\d{1,9}$/.test(text(name) ?? '') ? Number(text(name)) : undefined;
  return {
    required: flag('required', 'aria-required'),
    disabled: element.matches(':disabled') || flag('disabled', 'aria-disabled'),
    readOnly: flag('readonly', 'aria-readonly'),
    multiple: flag('multiple', 'aria-multiselectable'),
    pattern: text('pattern'),
    min: text('min') ?? text('aria-valuemin'),
    max: text('max') ?? text('aria-valuemax'),
    step: text('step'),
    minLength: length('minlength'),
    maxLength: length('maxlength'),
    accept: text('accept'),
  };
}
