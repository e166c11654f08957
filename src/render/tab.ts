import type { CDPEvents, CDPSession } from 'puppeteer-core';
import { RenderError } from './errors.js';
import { DEFAULT_VIEWPORT } from './options.js';

/** A tab in a browser context of its own. */
export class Tab {
  /** Set when its page left it in no state to take another. */
  isSpent = false;
  private readonly failure = new AbortController();
  private readonly listeners: (() => void)[] = [];

  constructor(
    readonly session: CDPSession,
    /** Also the id of its top frame. */
    readonly id: string,
    readonly close: () => Promise<void>,
  ) {
    session.on('Inspector.targetCrashed', () => {
      this.fail(
        new RenderError(
          'CRASHED',
          'The page crashed its tab, as one does that passes the limit on memory (pageMemory).',
        ),
      );
    });
    dismissDialogs(session);
  }

  /** Aborted, with the reason, once the tab is of no more use. */
  get failed(): AbortSignal {
    return this.failure.signal;
  }

  get isFit(): boolean {
    return !this.isSpent && !this.failed.aborted;
  }

  fail(reason: unknown): void {
    this.failure.abort(reason);
  }

  /** Listens until `forgetListeners`. */
  on<Name extends keyof CDPEvents>(name: Name, listener: (event: CDPEvents[Name]) => void): void {
    this.session.on(name, listener as () => void);
    this.listeners.push(() => this.session.off(name, listener as () => void));
  }

  forgetListeners(): void {
    for (const forget of this.listeners.splice(0)) forget();
  }

  /** A hidden page is laid out when it is read, and never painted. Thawing it doesn't show it again. */
  async hide(): Promise<void> {
    for (const state of ['frozen', 'active'] as const) await this.session.send('Page.setWebLifecycleState', { state });
  }

  /** Sets the size at which the page is laid out, and leaves the window that it is drawn in as it is. */
  async resize(viewport = DEFAULT_VIEWPORT): Promise<void> {
    const metrics = { ...viewport, deviceScaleFactor: 1, mobile: false, dontSetVisibleSize: true };
    await this.session.send('Emulation.setDeviceMetricsOverride', metrics);
  }
}

export function dismissDialogs(session: CDPSession): void {
  session.on('Page.javascriptDialogOpening', () => {
    session.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {});
  });
}
