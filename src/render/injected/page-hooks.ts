// The entry of dist/page-hooks.js, which runs among the page's own scripts in formlex's browser.
// The page is never drawn, and its virtual clock drives only timers. So these put on timers what would wait for a
// frame or a scroll.

const FRAME = { first: 16, slowing: 4, slowest: 250 };
/** Long enough that a list which grows each time its end is seen grows only a few times. */
const SCROLL_TIME = 1000;
const IDLE_TIME = 50;

const later = setTimeout.bind(window) as Window['setTimeout'];
let frames = 0;

/** The tab is hidden only to spare the drawing. */
const SHOWN = { hidden: false, webkitHidden: false, visibilityState: 'visible', webkitVisibilityState: 'visible' };
for (const [name, value] of Object.entries(SHOWN)) {
  Object.defineProperty(Document.prototype, name, { get: () => value, configurable: true, enumerable: true });
}

/** Frames come ever more slowly, so that an endless animation stays cheap. */
window.requestAnimationFrame = function requestAnimationFrame(callback): number {
  const delay = Math.min(FRAME.first + FRAME.slowing * frames++, FRAME.slowest);
  return later(() => callback(performance.now()), delay);
};
window.cancelAnimationFrame = clearTimeout.bind(window);

window.requestIdleCallback = function requestIdleCallback(callback): number {
  // The virtual clock stands still within a task, so the time runs out by being asked for.
  let remaining = IDLE_TIME;
  const deadline = { didTimeout: false, timeRemaining: () => Math.max(0, remaining--) };
  return requestAnimationFrame(() => callback(deadline));
};
window.cancelIdleCallback = cancelAnimationFrame;

/** Reports each element as seen, as it would be by a person who scrolled through the page. */
class ScrollingObserver extends IntersectionObserver {
  readonly #waiting = new Set<Element>();
  readonly #callback: IntersectionObserverCallback;

  constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
    super(callback, options);
    this.#callback = callback;
  }

  override observe(target: Element): void {
    super.observe(target);
    if (this.#waiting.size === 0) later(() => this.#scroll(), SCROLL_TIME);
    this.#waiting.add(target);
  }

  override unobserve(target: Element): void {
    super.unobserve(target);
    this.#waiting.delete(target);
  }

  override disconnect(): void {
    super.disconnect();
    this.#waiting.clear();
  }

  #scroll(): void {
    const entries = [...this.#waiting].filter((target) => target.checkVisibility()).map(seenEntry);
    this.#waiting.clear();
    if (entries.length) this.#callback(entries, this);
  }
}

function seenEntry(target: Element): IntersectionObserverEntry {
  const rect = target.getBoundingClientRect();
  const rects = { boundingClientRect: rect, intersectionRect: rect, rootBounds: rect };
  return { ...rects, target, isIntersecting: true, intersectionRatio: 1, time: performance.now() };
}

window.IntersectionObserver = ScrollingObserver;

/** Reports each element's size once it has one, which is what a list or a form that fits its container waits for. */
class MeasuringObserver extends ResizeObserver {
  readonly #waiting = new Set<Element>();
  readonly #callback: ResizeObserverCallback;
  #isDue = false;

  constructor(callback: ResizeObserverCallback) {
    super(callback);
    this.#callback = callback;
  }

  override observe(target: Element, options?: ResizeObserverOptions): void {
    super.observe(target, options);
    this.#waiting.add(target);
    if (!this.#isDue) requestAnimationFrame(() => this.#measure());
    this.#isDue = true;
  }

  override unobserve(target: Element): void {
    super.unobserve(target);
    this.#waiting.delete(target);
  }

  override disconnect(): void {
    super.disconnect();
    this.#waiting.clear();
  }

  #measure(): void {
    const shown = [...this.#waiting].filter((target) => target.checkVisibility());
    for (const target of shown) this.#waiting.delete(target);
    this.#isDue = this.#waiting.size > 0;
    if (this.#isDue) later(() => this.#measure(), FRAME.slowest);
    if (shown.length) this.#callback(shown.map(measuredEntry), this);
  }
}

function measuredEntry(target: Element): ResizeObserverEntry {
  const outer = target.getBoundingClientRect();
  const style = getComputedStyle(target);
  const [left, top] = [parseFloat(style.paddingLeft), parseFloat(style.paddingTop)];
  const width = Math.max(0, target.clientWidth - left - parseFloat(style.paddingRight));
  const height = Math.max(0, target.clientHeight - top - parseFloat(style.paddingBottom));
  const contentBoxSize = [{ inlineSize: width, blockSize: height }];
  return {
    target,
    contentRect: new DOMRectReadOnly(left, top, width, height),
    contentBoxSize,
    devicePixelContentBoxSize: contentBoxSize,
    borderBoxSize: [{ inlineSize: outer.width, blockSize: outer.height }],
  };
}

window.ResizeObserver = MeasuringObserver;
