import type { Step } from '../../snapshot/types.js';
import type { Addresses } from './addresses.js';
import type { Survey } from './capture-frame.js';
import { attribute, collapse, referencedBy, serialOf, wordsIn } from './dom.js';
import type { Control } from './find-fields.js';
import { closest, type Entry } from './flat-tree.js';
import { isButton, isChoice, isSubmit } from './kinds.js';

/** Something that a person could do to see more of a form. */
export interface Trigger {
  /** The same for as long as the element lives. */
  key: string;
  element: Element;
  step(addresses: Addresses): Step;
  /** Does it, and gives the way back; or nothing, if it can't be done or is done already. */
  pull(): (() => void) | undefined;
  /** One of many options, after each of which it would take too long to wait. */
  isBrief?: boolean;
}

/** Clicks first, and then options, so that a long list doesn't use up the budget. */
export function triggersOf({ tree, sight, controls }: Survey): Trigger[] {
  const usable = controls.filter(({ entry }) => attribute(entry.element, 'aria-disabled') !== 'true');
  const openers = tree.entries.filter((entry) => opensSomething(entry) && sight.isSeen(entry));
  const selects = usable.flatMap(({ entry: { element } }) => (element instanceof HTMLSelectElement ? element : []));
  return [
    ...usable.filter(({ entry }) => isChoice(entry)).map(choiceTrigger),
    ...openers.map(openerTrigger),
    ...selects.sort((a, b) => a.length - b.length).flatMap(optionTriggers),
  ];
}

function click(element: Element | null | undefined): void {
  if (element instanceof HTMLElement) HTMLElement.prototype.click.call(element);
}

function isOn(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  if (element.parentElement instanceof HTMLDetailsElement) return element.parentElement.open;
  return ['aria-checked', 'aria-selected', 'aria-expanded'].some((name) => attribute(element, name) === 'true');
}

function clickTrigger(
  element: Element,
  shown: Element,
  text: () => string,
  findOn: () => Element | undefined,
): Trigger {
  return {
    key: String(serialOf(element)),
    element: shown,
    step: (addresses) => ({ action: 'click', frames: [], selector: addresses.of(shown).selector, text: text() }),
    pull: () => {
      const isCheckbox = element instanceof HTMLInputElement && element.type === 'checkbox';
      if ((isOn(element) && !isCheckbox) || element.matches(':disabled')) return undefined;
      const before = findOn();
      click(element);
      return () => {
        if (before) click(before);
        else if (element instanceof HTMLInputElement && element.type === 'radio') element.checked = false;
        else click(element);
      };
    },
  };
}

function choiceTrigger({ entry, labels, standIn }: Control): Trigger {
  const { element, kind } = entry;
  const text = (): string =>
    wordsIn(labels[0]?.element ?? element) ||
    collapse(element.nextSibling?.textContent ?? '').trim() ||
    (attribute(element, 'aria-label') ?? attribute(element, 'value') ?? '');
  const findOn = (): Element | undefined => {
    if (kind !== 'radio') return undefined;
    if (!(element instanceof HTMLInputElement))
      return element.closest('[role=radiogroup]')?.querySelector('[aria-checked=true]') ?? undefined;
    const checked = (element.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>(
      'input[type=radio]:checked',
    );
    return [...checked].find(({ name, form }) => name !== '' && name === element.name && form === element.form);
  };
  return clickTrigger(element, (standIn ? (labels[0] ?? standIn) : entry).element, text, findOn);
}

const OPENING_WORDS =
  /\b(advanced|more (options|filters|fields|details|criteria)|additional|(show|see|view) (more|all|options|filters)|filters|add (an?|another)|(promo|discount|coupon|voucher|gift) ?(code|card)?)\b/i;

function isTab({ element, role }: Entry): boolean {
  return (
    role === 'tab' ||
    /^(tab|pill)$/.test(attribute(element, 'data-toggle') ?? attribute(element, 'data-bs-toggle') ?? '')
  );
}

/** Never a button that submits or resets, nor a link that leaves the page. */
function opensSomething(entry: Entry): boolean {
  const { element, tag, kind } = entry;
  if (kind || (isSubmit(element) && element.form) || attribute(element, 'type') === 'reset') return false;
  if (tag === 'a' && !/^(#|javascript:|$)/.test(attribute(element, 'href') ?? '')) return false;
  if (isTab(entry)) return true;
  if (tag === 'summary') return element.parentElement?.querySelector(CONTROLS) != null;
  if (attribute(element, 'aria-expanded') === 'false') {
    const holdsFields = referencedBy(element, 'aria-controls').some((panel) => panel.querySelector(CONTROLS));
    return holdsFields || !closest(entry, ({ tag, role }) => tag === 'nav' || role === 'navigation');
  }
  if (/collapse/.test(attribute(element, 'data-toggle') ?? attribute(element, 'data-bs-toggle') ?? '')) return true;
  if (tag !== 'a' && !isButton(entry) && attribute(element, 'onclick') === null) return false;
  const inTabs = closest(entry.parent, ({ element }) =>
    /(^|[\s_-])tabs?($|[\s_-])/.test(attribute(element, 'class') ?? ''),
  );
  const words = element instanceof HTMLInputElement ? element.value : element.textContent;
  return (inTabs !== undefined && inTabs.end - inTabs.index < 40) || (words.length < 80 && OPENING_WORDS.test(words));
}

export const CONTROLS = 'input:not([type=hidden]),select,textarea,[contenteditable],[role=textbox],[role=combobox]';

function openerTrigger(entry: Entry): Trigger {
  const { element } = entry;
  const findOn = (): Element | undefined => {
    const list = isTab(entry) && (element.closest('[role=tablist],ul,nav') ?? element.parentElement);
    return (list && list.querySelector('[aria-selected=true],a.active,button.active,.active>a')) || undefined;
  };
  return clickTrigger(element, element, () => wordsIn(element) || (attribute(element, 'aria-label') ?? ''), findOn);
}

const FEW_OPTIONS = 12;

function optionTriggers(select: HTMLSelectElement): Trigger[] {
  const choose = (value: string): void => {
    select.value = value;
    for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  };
  const options = select.multiple
    ? []
    : [...select.options].filter((option) => !option.disabled && option.value !== '');
  return options.map(({ value, text }) => ({
    key: `${serialOf(select)} ${value}`,
    element: select,
    isBrief: options.length > FEW_OPTIONS,
    step: (addresses) => ({ action: 'select', frames: [], selector: addresses.of(select).selector, value, text }),
    pull: () => {
      const before = select.value;
      if (before === value || select.matches(':disabled')) return undefined;
      choose(value);
      return () => choose(before);
    },
  }));
}
