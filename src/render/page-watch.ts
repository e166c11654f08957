import { setTimeout as sleep } from 'node:timers/promises';
import type { Protocol } from 'puppeteer-core';
import { LIMITS, LimitError } from '../common/limits.js';
import type { Clock } from './clock.js';
import type { Tab } from './tab.js';

/** In virtual milliseconds: how long a parsed page's timers are waited for, and the steps in which parsing goes on. */
const SETTLING_TIME = 5000;
const PARSING_STEP = 100;
/** In real milliseconds: how long a page may take to run its timers, once its requests are no longer waited for. */
const HURRY_TIME = 2000;

/** Follows a tab's top document, and tells when it has settled. */
export class PageWatch {
  /** The reply that the top document came in, or why there was none. */
  response: Protocol.Network.Response | undefined;
  failure: { url: string; reason: string } | undefined;
  /** Counts the top documents so far. */
  documents = 0;
  private request = { id: '', url: '', bytes: 0 };
  private isParsed = false;
  private wake: (() => void) | undefined;

  constructor(
    tab: Tab,
    private readonly clock: Clock,
  ) {
    tab.on('Network.requestWillBeSent', ({ requestId, request, type, frameId }) => {
      if (type === 'Document' && frameId === tab.id) this.request = { id: requestId, url: request.url, bytes: 0 };
    });
    tab.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId === this.request.id) this.response = response;
    });
    tab.on('Network.dataReceived', ({ requestId, dataLength }) => {
      if (requestId !== this.request.id) return;
      if ((this.request.bytes += dataLength) > LIMITS.pageBytes.max) tab.fail(new LimitError('pageBytes'));
    });
    tab.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      if (requestId === this.request.id && !canceled) this.failure = { url: this.request.url, reason: errorText };
    });
    tab.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.documents++;
      this.isParsed = false;
      this.wake?.();
    });
    tab.on('Page.domContentEventFired', () => {
      this.isParsed = this.documents > 0;
      this.wake?.();
    });
  }

  /**
   * Waits for the page's timers and requests, and says whether they ended.
   * Since a request may never end, it waits only `patience` real milliseconds once the document is parsed.
   */
  async settled(patience: number): Promise<boolean> {
    for (;;) {
      await this.parsed();
      const { documents } = this;
      const settling = this.clock.runAfresh(SETTLING_TIME);
      const hasEnded = await endsWithin(patience, settling);
      if (!hasEnded) {
        const hurrying = setInterval(() => this.clock.hurry(), 20);
        await endsWithin(HURRY_TIME, settling);
        clearInterval(hurrying);
      }
      if (this.documents === documents) return hasEnded;
    }
  }

  /** A clock that stands would hold up the parser. */
  private async parsed(): Promise<void> {
    while (!this.isParsed) {
      const woken = new Promise<void>((resolve) => (this.wake = resolve));
      await (this.documents > 0 ? Promise.race([woken, this.clock.run(PARSING_STEP)]) : woken);
    }
  }
}

async function endsWithin(milliseconds: number, work: Promise<void>): Promise<boolean> {
  const timer = new AbortController();
  try {
    return await Promise.race([work.then(() => true), sleep(milliseconds, false, { signal: timer.signal })]);
  } finally {
    timer.abort(null);
  }
}
