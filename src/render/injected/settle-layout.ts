import { parentElementOf } from './dom.js';
import { CONTROLS } from './kinds.js';

/** A transition runs on the real clock, and would be caught half way. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity && animation.playbackRate) animation.finish();
  }
}

/** Has the browser lay out the parts of a form that it would skip until they are scrolled to. */
export function layOutSkippedParts(): void {
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (control.checkVisibility({ contentVisibilityAuto: true }) || !control.checkVisibility()) continue;
    for (let outer = parentElementOf(control); outer; outer = parentElementOf(outer)) {
      if (getComputedStyle(outer).contentVisibility === 'auto') outer.style.contentVisibility = 'visible';
    }
  }
}
