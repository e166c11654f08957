import type { CDPSession } from 'puppeteer-core';
import { RenderError } from './errors.js';
import { DEFAULT_VIEWPORT } from './options.js';

/** A tab in a browser context of its own. */
export class Tab {
  private readonly failure = new AbortController();

  constructor(
    readonly session: CDPSession,
    /** Also the id of its top frame. */
    readonly id: string,
    readonly close: () => Promise<void>,
  ) {
    session.on('Inspector.targetCrashed', () => {
      this.fail(new RenderError('CRASHED', 'The page crashed its tab, as one does that runs out of memory.'));
    });
    session.on('Page.javascriptDialogOpening', () => {
      session.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {});
    });
  }

  /** Aborted, with the reason, once the tab is of no more use. */
  get failed(): AbortSignal {
    return this.failure.signal;
  }

  fail(reason: unknown): void {
    this.failure.abort(reason);
  }

  async resize(viewport = DEFAULT_VIEWPORT): Promise<void> {
    await this.session.send('Emulation.setDeviceMetricsOverride', { ...viewport, deviceScaleFactor: 1, mobile: false });
  }
}
