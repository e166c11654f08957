/**
 * Scrolls the `Scroller` around an element just far enough to show it with a margin, or its start if it is too large.
 * The window stays where it is, which it would not with `scrollIntoView`.
 */
export function reveal(element: Element, margin = 0): void {
  const scroller = element.closest('[role=group]');
  if (!scroller) return;
  const [inner, outer] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
  const shift = (start: 'top' | 'left', end: 'bottom' | 'right'): number =>
    Math.min(inner[start] - margin - outer[start], Math.max(0, inner[end] + margin - outer[end]));
  scroller.scrollBy(shift('left', 'right'), shift('top', 'bottom'));
}
