import { attribute, referencedBy } from './dom.js';
import { closest, type Entry } from './flat-tree.js';
import { CONTROLS, isButton, isSubmit } from './kinds.js';

const OPENING_WORDS =
  /\b(advanced|more (options|filters|fields|details|criteria)|additional|(show|see|view) (more|all|options|filters)|filters|add (an?|another)|(promo|discount|coupon|voucher|gift) ?(code|card)?)\b/i;

export function isTab({ element, role }: Entry): boolean {
  return (
    role === 'tab' ||
    /^(tab|pill)$/.test(attribute(element, 'data-toggle') ?? attribute(element, 'data-bs-toggle') ?? '')
  );
}

/** Never a button that submits or resets, nor a link that leaves the page. */
export function opensSomething(entry: Entry): boolean {
  const { element, tag, kind } = entry;
  if (kind || (isSubmit(element) && element.form) || attribute(element, 'type') === 'reset') return false;
  if (tag === 'a' && !/^(#|javascript:|$)/.test(attribute(element, 'href') ?? '')) return false;
  if (isTab(entry) || ['popovertarget', 'commandfor'].some((name) => holdsControls(element, name))) return true;
  if (tag === 'summary') return element.parentElement?.querySelector(CONTROLS) != null;
  if (attribute(element, 'aria-expanded') === 'false') {
    return (
      holdsControls(element, 'aria-controls') ||
      !closest(entry, ({ tag, role }) => tag === 'nav' || role === 'navigation')
    );
  }
  if (/collapse/.test(attribute(element, 'data-toggle') ?? attribute(element, 'data-bs-toggle') ?? '')) return true;
  if (tag !== 'a' && !isButton(entry) && attribute(element, 'onclick') === null) return false;
  const inTabs = closest(entry.parent, ({ element }) =>
    /(^|[\s_-])tabs?($|[\s_-])/.test(attribute(element, 'class') ?? ''),
  );
  const words = element instanceof HTMLInputElement ? element.value : element.textContent;
  return (inTabs !== undefined && inTabs.end - inTabs.index < 40) || (words.length < 80 && OPENING_WORDS.test(words));
}

function holdsControls(element: Element, reference: string): boolean {
  return referencedBy(element, reference).some((panel) => panel.querySelector(CONTROLS));
}
