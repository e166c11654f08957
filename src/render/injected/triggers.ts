import { isChoice } from '../../common/is-choice.js';
import type { Step } from '../../snapshot/types.js';
import { Addresses, select } from './addresses.js';
import type { Survey } from './survey.js';
import { attribute, collapse, scopeOf, serialOf, wordsIn } from './dom.js';
import type { Control } from './find-fields.js';
import type { Entry } from './flat-tree.js';
import { isNative } from './kinds.js';
import { isTab, opensSomething } from './openers.js';

/** Something that a person could do to see more of a form. */
export interface Trigger {
  /** One that shares any of these with another is the same. */
  keys: string[];
  step(): Step;
  /** Does it, and gives the actions that lead back; or nothing, if it can't be done or is done already. */
  pull(): (() => void)[] | undefined;
  /** One of many options, after each of which it would take too long to wait. */
  isBrief?: boolean;
  /** Set on a widget that drops a list down. */
  list?: Target;
  /** An option of such a list. */
  isPick?: boolean;
}

/** An element, or the one in its place if a script has built that part of the page anew. */
class Target {
  readonly selector: string;

  constructor(
    private element: Element,
    readonly addresses: Addresses,
  ) {
    this.selector = addresses.of(element).selector;
  }

  get keys(): string[] {
    return [String(serialOf(this.element)), this.selector];
  }

  get current(): Element {
    if (!this.element.isConnected) this.element = select(this.selector) ?? this.element;
    return this.element;
  }

  readonly click = (): void => click(this.current);
}

const FEW_OPTIONS = 12;

/** Clicks first, and then options, so that a long list doesn't use up the budget. `opener` led to this state. */
export function triggersOf({ tree, sight, controls }: Survey, isScripted: boolean, opener?: Trigger): Trigger[] {
  const addresses = new Addresses();
  const usable = controls.filter(({ entry }) => attribute(entry.element, 'aria-disabled') !== 'true');
  const seen = (test: (entry: Entry) => boolean): Entry[] =>
    tree.entries.filter((entry) => test(entry) && sight.isSeen(entry));
  const clicks = [
    ...usable.filter(({ entry }) => isChoice(entry)).map((control) => choiceTrigger(control, addresses)),
    ...seen(opensSomething).map((entry) => openerTrigger(entry, addresses)),
  ];
  if (!isScripted) return clicks;

  const lists = usable.map(({ entry }) => entry).filter(({ kind, role }) => kind === 'select' && role !== 'listbox');
  const selects = lists.filter(isNative).map(({ element }) => element as HTMLSelectElement);
  const picks = opener?.list ? seen(({ role }) => role === 'option').map(({ element }) => element) : [];
  return [
    ...(opener?.list ? pickTriggers(opener.list, picks, addresses) : []),
    ...clicks,
    ...selects.sort((a, b) => a.length - b.length).flatMap((each) => optionTriggers(each, addresses)),
    ...lists.filter((entry) => !isNative(entry)).map((entry) => listTrigger(entry, addresses)),
  ];
}

/** With the presses that come before it, on which some widgets act. */
function click(element: Element): void {
  if (!(element instanceof HTMLElement)) return;
  if (!(element instanceof HTMLInputElement)) {
    const press = { bubbles: true, composed: true, cancelable: true, pointerType: 'mouse' };
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup']) {
      element.dispatchEvent(new PointerEvent(type, press));
    }
  }
  HTMLElement.prototype.click.call(element);
}

function isOn(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  if (element.parentElement instanceof HTMLDetailsElement) return element.parentElement.open;
  return ['aria-checked', 'aria-selected', 'aria-expanded'].some((name) => attribute(element, name) === 'true');
}

/** `shown` is what a person clicks; `findRival` gives the one of a set that is on now, to which the way back leads. */
function clickTrigger(
  target: Target,
  shown: Target,
  text: () => string,
  findRival?: () => Element | null | undefined,
): Trigger {
  return {
    keys: target.keys,
    step: () => ({ action: 'click', frames: [], selector: shown.selector, text: text() }),
    pull: () => {
      const element = target.current;
      const type = element instanceof HTMLInputElement ? element.type : undefined;
      if (!element.isConnected || element.matches(':disabled') || (isOn(element) && type !== 'checkbox'))
        return undefined;
      const rival = findRival?.();
      const clear = (): void => void ((target.current as HTMLInputElement).checked = false);
      const undo = rival ? new Target(rival, target.addresses).click : type === 'radio' ? clear : target.click;
      target.click();
      return [undo];
    },
  };
}

function choiceTrigger({ entry, labels, standIn }: Control, addresses: Addresses): Trigger {
  const { element, kind } = entry;
  const target = new Target(element, addresses);
  const text = (): string =>
    wordsIn(labels[0]?.element ?? element) ||
    collapse(element.nextSibling?.textContent ?? '').trim() ||
    (attribute(element, 'aria-label') ?? attribute(element, 'value') ?? '');
  const shown = standIn ? new Target((labels[0] ?? standIn).element, addresses) : target;
  return clickTrigger(target, shown, text, kind === 'radio' ? () => checkedRadioBeside(target.current) : undefined);
}

function checkedRadioBeside(radio: Element): Element | null | undefined {
  if (!(radio instanceof HTMLInputElement))
    return radio.closest('[role=radiogroup]')?.querySelector('[aria-checked=true]');
  const checked = scopeOf(radio).querySelectorAll<HTMLInputElement>(`input[name="${CSS.escape(radio.name)}"]:checked`);
  return [...checked].find(({ type, form }) => type === 'radio' && form === radio.form);
}

function openerTrigger(entry: Entry, addresses: Addresses): Trigger {
  const { element } = entry;
  const target = new Target(element, addresses);
  const openTab = (): Element | null | undefined => {
    const list = target.current.closest('[role=tablist],ul,nav') ?? target.current.parentElement;
    return list?.querySelector('[aria-selected=true],a.active,button.active,.active>a');
  };
  const text = (): string =>
    wordsIn(element) || (attribute(element, 'aria-label') ?? attribute(element, 'value') ?? '');
  return clickTrigger(target, target, text, isTab(entry) ? openTab : undefined);
}

function listTrigger({ element }: Entry, addresses: Addresses): Trigger {
  const [list, text] = [new Target(element, addresses), wordsIn(element)];
  return { ...clickTrigger(list, list, () => text), list };
}

/** Picking closes the list. The way back opens it, picks what was chosen before, and opens it for the next. */
function pickTriggers(list: Target, options: Element[], addresses: Addresses): Trigger[] {
  const chosen = options.find(isOn) ?? options.find((option) => wordsIn(option) === wordsIn(list.current));
  const undoing = chosen ? [list.click, new Target(chosen, addresses).click, list.click] : [list.click];
  return options
    .filter((option) => option !== chosen && attribute(option, 'aria-disabled') !== 'true')
    .map((option) => {
      const [target, text] = [new Target(option, addresses), wordsIn(option)];
      return {
        keys: [`${list.selector} ${text}`],
        isPick: true,
        isBrief: options.length > FEW_OPTIONS,
        step: () => ({ action: 'click', frames: [], selector: target.selector, text }),
        pull: () => {
          target.click();
          return undoing;
        },
      };
    });
}

function optionTriggers(element: HTMLSelectElement, addresses: Addresses): Trigger[] {
  const target = new Target(element, addresses);
  const choose = (value: string): void => {
    const list = target.current as HTMLSelectElement;
    list.value = value;
    for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  };
  const options = element.multiple
    ? []
    : [...element.options].filter(({ disabled, value }) => !disabled && value !== '');
  return options.map(({ value, text }) => ({
    keys: target.keys.map((key) => `${key} ${value}`),
    isBrief: options.length > FEW_OPTIONS,
    step: () => ({ action: 'select', frames: [], selector: target.selector, value, text }),
    pull: () => {
      const before = (target.current as HTMLSelectElement).value;
      if (before === value || target.current.matches(':disabled')) return undefined;
      choose(value);
      return [() => choose(before)];
    },
  }));
}
