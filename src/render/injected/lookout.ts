import { getOrInsert } from '../../common/collections.js';
import { parentElementOf, serialOf } from './dom.js';
import { CONTROLS } from './kinds.js';
import { finishAnimations } from './settle-layout.js';

/** A sign for each control or frame on show, with its options. */
export type View = Set<string>;

export function addsTo(later: View, earlier: View): boolean {
  return later !== earlier && [...later].some((sign) => !earlier.has(sign));
}

/** Tells what is on show, and costs little where nothing has changed, as after most steps. */
export class Lookout {
  private roots: (Document | ShadowRoot)[] = [];
  private view: View | undefined;
  /** What a style rule could bring out with no change to the markup, or has brought out. */
  private concealed = new Map<Element, string | undefined>();
  /** The elements whose `display` hides all of those, if it does. To check these takes no layout. */
  private veils: Element[] | undefined;
  private readonly observer = new MutationObserver(() => (this.view = undefined));

  watch(roots: (Document | ShadowRoot)[]): void {
    this.roots = roots;
    this.view = undefined;
    for (const root of roots) this.observer.observe(root, { subtree: true, childList: true, attributes: true });
  }

  stop(): void {
    this.observer.disconnect();
  }

  /** The same object for as long as nothing has changed. */
  look(): View {
    if (this.observer.takeRecords().length) this.view = undefined;
    if (this.view && this.veils?.every(isUndisplayed)) return this.view;
    finishAnimations();
    const folds = new Map<Element, boolean>();
    if (this.view && [...this.concealed].every(([control, sign]) => signOf(control, folds) === sign)) return this.view;
    const controls = this.roots.flatMap((root) => [...root.querySelectorAll(`${CONTROLS},iframe,[role=listbox]`)]);
    const signs = controls.map((control) => [control, signOf(control, folds)] as const);
    this.concealed = new Map(signs.filter(([control, sign]) => !sign || this.concealed.has(control)));
    const veils = [...new Set([...this.concealed.keys()].map(veilOf))];
    this.veils = veils.every((veil) => veil !== null) ? veils : undefined;
    return (this.view = new Set(signs.flatMap(([, sign]) => sign ?? [])));
  }
}

/** What must be on show for a control to be: some kinds are often styled away, and drawn by their parent. */
function holderOf(control: Element): Element {
  return (control.matches('[type=radio],[type=checkbox],select') && control.parentElement) || control;
}

function isUndisplayed(element: Element): boolean {
  return getComputedStyle(element).display === 'none';
}

function veilOf(control: Element): Element | null {
  let element: Element | null = holderOf(control);
  while (element && !isUndisplayed(element)) element = parentElementOf(element);
  return element;
}

function signOf(control: Element, folds: Map<Element, boolean>): string | undefined {
  const holder = holderOf(control);
  const visibility = { visibilityProperty: true, opacityProperty: true };
  if (!Element.prototype.checkVisibility.call(holder, visibility) || isFolded(parentElementOf(holder), folds))
    return undefined;
  const options = control instanceof HTMLSelectElement ? control.textContent : '';
  return `${serialOf(control)} ${control.getAttribute('name')} ${control.checkVisibility()} ${options}`;
}

/** Whether it is, or is inside, a panel that is folded to no height. */
function isFolded(element: Element | null, known: Map<Element, boolean>): boolean {
  if (!element || element === document.body) return false;
  return getOrInsert(
    known,
    element,
    () =>
      (element.clientHeight === 0 && getComputedStyle(element).overflowY !== 'visible') ||
      isFolded(parentElementOf(element), known),
  );
}
