import type { Step } from '../../snapshot/types.js';
import { CONTROLS } from './kinds.js';
import { addsTo, Lookout } from './lookout.js';
import type { Survey } from './survey.js';
import { triggersOf, type Trigger } from './triggers.js';

/** The page now differs, and `steps` lead to it; or else exploring is over. */
export type Finding = { steps: Step[] } | { end: 'done' | 'state-budget' };

const MOST_TRIES = 2000;
const MOST_DEPTH = 3;
/** Chromium saves the whole form every few virtual seconds, so after this many waits the rest are this much shorter. */
const FULL_WAITS = 300;
const SHORTENING = 10;

/** Whether a page with no script has fields out of sight, and a way to bring them out. */
export function mayHideFields({ tree, controls }: Survey): boolean {
  if (tree.entries.filter((entry) => entry.kind).length === controls.length) return false;
  if (document.querySelector(`:is(details:not([open]), [popover], dialog) :is(${CONTROLS})`)) return true;
  return [...document.querySelectorAll('style')].some((style) => /:(checked|target)/.test(style.textContent));
}

/** Tries each trigger, and those that it reveals, and undoes it before the next: the page is never loaded again. */
export class Explorer {
  private readonly tried = new Set<string>();
  private readonly lookout = new Lookout();
  private readonly guards = new AbortController();
  private readonly findings = this.exploreFrom([]);
  /** Steps that could not be undone, and so belong to every later state. */
  private readonly lasting: Trigger[] = [];
  private readonly address = new URL(location.href);
  private readonly scroll = { left: scrollX, top: scrollY };
  private tries = 0;
  private waits = 0;
  private isEnding = false;
  private isOverBudget = false;

  /** `reactionTime` is how many milliseconds the page's scripts get after a step; 0 for a page that has none. */
  constructor(
    private readonly reactionTime: number,
    private readonly survey: () => Survey,
  ) {
    const { signal } = this.guards;
    const stop = (event: Event & { hashChange?: boolean }): void => {
      if (!event.hashChange) event.preventDefault();
    };
    addEventListener('submit', stop, { capture: true, signal });
    (window as { navigation?: EventTarget }).navigation?.addEventListener('navigate', stop, { signal });
  }

  async next(): Promise<Finding> {
    const { value } = await this.findings.next();
    return value ? { steps: value } : { end: this.isOverBudget ? 'state-budget' : 'done' };
  }

  /** Undoes the steps in hand, and lets the page submit and navigate again. */
  async end(): Promise<void> {
    this.isEnding = true;
    while (!(await this.findings.next()).done);
    this.guards.abort();
    // Only a navigation moves `:target`.
    if (location.hash !== this.address.hash) {
      location.replace(this.address.hash || '#_');
      history.replaceState(history.state, '', this.address);
    }
    scrollTo({ ...this.scroll, behavior: 'instant' });
    this.lookout.stop();
  }

  private async *exploreFrom(path: Trigger[]): AsyncGenerator<Step[], undefined> {
    for (const trigger of this.newTriggers(path.at(-1))) {
      if (this.isEnding) return;
      const before = this.lookout.look();
      const undoing = trigger.pull();
      if (!undoing) continue;
      await this.wait(trigger.isBrief);
      const here = [...path, trigger];
      let after = this.lookout.look();
      if (addsTo(after, before)) {
        await this.wait();
        after = this.lookout.look();
        yield [...this.lasting, ...here].map((each) => each.step());
        if (here.length < MOST_DEPTH) yield* this.exploreFrom(here);
      }
      for (const undo of undoing) {
        undo();
        if (after !== before) await this.wait(trigger.isBrief && !addsTo(after, before));
      }
      const restored = this.lookout.look();
      if (addsTo(restored, before) && !addsTo(restored, after) && (!path.length || trigger.isPick)) {
        this.lasting.push(...here);
      }
    }
  }

  private newTriggers(opener: Trigger | undefined): Trigger[] {
    const seen = this.survey();
    this.lookout.watch(seen.tree.roots);
    const fresh = triggersOf(seen, this.reactionTime > 0, opener).filter(
      ({ keys }) => !keys.some((key) => this.tried.has(key)),
    );
    const allowed = fresh.slice(0, MOST_TRIES - this.tries);
    this.tries += allowed.length;
    this.isOverBudget ||= allowed.length < fresh.length;
    for (const key of allowed.flatMap(({ keys }) => keys)) this.tried.add(key);
    return allowed;
  }

  private async wait(isBrief = false): Promise<void> {
    if (!this.reactionTime) return;
    const time = isBrief ? 1 : this.reactionTime / (++this.waits > FULL_WAITS ? SHORTENING : 1);
    await new Promise((resolve) => setTimeout(resolve, time));
  }
}
