import type { Step } from '../../snapshot/types.js';
import { Addresses } from './addresses.js';
import { survey, type Survey } from './capture-frame.js';
import { serialOf } from './dom.js';
import { CONTROLS, triggersOf, type Trigger } from './triggers.js';

/** The page now differs, and `steps` lead to it; or else exploring is over. */
export type Finding = { steps: Step[] } | { end: 'done' | 'state-budget' };

const MOST_TRIES = 2000;
const MOST_DEPTH = 3;
/** In virtual milliseconds, which pass at once when the page is idle. */
const REACTION_TIME = 600;

/** A transition runs on the real clock, and would be caught half way. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity && animation.playbackRate) animation.finish();
  }
}

export function mayHideFields({ tree, controls }: Survey): boolean {
  if (tree.entries.filter((entry) => entry.kind).length === controls.length) return false;
  const styles = [...document.querySelectorAll('style')].map((style) => style.textContent);
  return (
    document.querySelector(`details:not([open]) :is(${CONTROLS})`) !== null ||
    styles.some((css) => css.includes(':checked'))
  );
}

/** Tries each trigger, and those that it reveals, and undoes it before the next: the page is never loaded again. */
export class Explorer {
  private readonly tried = new Set<string>();
  private readonly findings = this.exploreFrom([], 1);
  private roots: (Document | ShadowRoot)[] = [];
  /** Steps that could not be undone, and so belong to every later state. */
  private readonly lasting: Step[] = [];
  private isOverBudget = false;

  constructor(private readonly isScripted: boolean) {
    const stop = (event: Event): void => event.preventDefault();
    addEventListener('submit', stop, true);
    const { navigation } = window as unknown as { navigation?: EventTarget };
    navigation?.addEventListener(
      'navigate',
      (event) => (event as Event & { hashChange?: boolean }).hashChange || stop(event),
    );
  }

  async next(): Promise<Finding> {
    const { value } = await this.findings.next();
    return value ? { steps: value } : { end: this.isOverBudget ? 'state-budget' : 'done' };
  }

  private async *exploreFrom(path: Step[], depth: number): AsyncGenerator<Step[], undefined> {
    const triggers = this.newTriggers();
    let before = triggers.length ? this.look() : new Set<string>();
    for (const trigger of triggers) {
      if (!trigger.element.isConnected) continue;
      const step = this.lazyStep(trigger);
      const undo = trigger.pull();
      if (!undo) continue;
      await this.wait(trigger.isBrief);
      const after = this.look();
      const steps = (): Step[] => [...this.lasting.filter((kept) => !path.includes(kept)), ...path, step()];
      if (addsTo(after, before)) {
        await this.wait();
        yield steps();
        if (depth < MOST_DEPTH) yield* this.exploreFrom([...path, step()], depth + 1);
      }
      const hasChanged = after.size !== before.size || addsTo(after, before);
      undo();
      await this.wait(!hasChanged);
      if (!hasChanged) continue;
      const restored = this.look();
      if (addsTo(restored, before) && !addsTo(restored, after) && depth === 1) this.lasting.push(step());
      before = restored;
    }
  }

  /** Writing a selector searches the document, and most steps lead nowhere. */
  private lazyStep(trigger: Trigger): () => Step {
    let step: Step | undefined;
    return () => (step ??= trigger.step(trigger.element.isConnected ? new Addresses() : this.addresses));
  }

  private addresses = new Addresses();

  private newTriggers(): Trigger[] {
    const seen = survey();
    this.roots = [
      ...new Set(seen.tree.entries.map(({ element }) => Node.prototype.getRootNode.call(element))),
    ] as Document[];
    const fresh = triggersOf(seen).filter(({ key }) => !this.tried.has(key));
    const allowed = fresh.slice(0, Math.max(0, MOST_TRIES - this.tried.size));
    this.isOverBudget ||= allowed.length < fresh.length;
    this.addresses = new Addresses();
    for (const { key, element } of allowed) {
      this.tried.add(key);
      this.addresses.of(element);
    }
    return allowed;
  }

  private async wait(isBrief = false): Promise<void> {
    if (this.isScripted) await new Promise((resolve) => setTimeout(resolve, isBrief ? 1 : REACTION_TIME));
  }

  /** A cheap sign of which controls and frames are on show, and with which options. */
  private look(): Set<string> {
    finishAnimations();
    const controls = this.roots.flatMap((root) => [...root.querySelectorAll(`${CONTROLS},iframe`)]);
    return new Set(
      controls.flatMap((control) => {
        const holder = control.matches('[type=radio],[type=checkbox],select')
          ? (control.parentElement ?? control)
          : control;
        if (!Element.prototype.checkVisibility.call(holder, { visibilityProperty: true, opacityProperty: true }))
          return [];
        const options = control instanceof HTMLSelectElement ? control.textContent : '';
        const isShown = control.checkVisibility() && !isSqueezed(holder);
        return `${serialOf(control)} ${control.getAttribute('name')} ${isShown} ${options}`;
      }),
    );
  }
}

function addsTo(later: Set<string>, earlier: Set<string>): boolean {
  return [...later].some((sign) => !earlier.has(sign));
}

/** Inside a panel that is folded to no height. */
function isSqueezed(element: Element): boolean {
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    if (outer.clientHeight === 0 && getComputedStyle(outer).overflowY !== 'visible') return true;
  }
  return false;
}
