import { EventEmitter, once } from 'node:events';
import type { Protocol } from 'puppeteer-core';
import { LIMITS, LimitError } from '../common/limits.js';
import type { Tab } from './tab.js';

/** How far the page's clock is run ahead, in milliseconds. It stands still while a request is under way. */
const VIRTUAL_WAIT = 5000;

/** Follows a tab's top document, and tells when it has settled. */
export class PageWatch extends EventEmitter<{ settled: [] }> {
  /** The reply that the top document came in, or why there was none. */
  response: Protocol.Network.Response | undefined;
  failure: { url: string; reason: string } | undefined;
  /** Counts the top documents so far. */
  documents = 0;
  private request = { id: '', url: '', bytes: 0 };
  private isParsed = false;
  private isClockSpent = false;
  private keepsRunning = false;
  private patience = 0;
  private stall: NodeJS.Timeout | undefined;

  constructor(private readonly tab: Tab) {
    super();
    const { session } = tab;
    session.on('Network.requestWillBeSent', ({ requestId, request, type, frameId }) => {
      if (type !== 'Document' || frameId !== tab.id) return;
      this.request = { id: requestId, url: request.url, bytes: 0 };
    });
    session.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId === this.request.id) this.response = response;
    });
    session.on('Network.dataReceived', ({ requestId, dataLength }) => {
      if (requestId !== this.request.id) return;
      if ((this.request.bytes += dataLength) > LIMITS.pageBytes.max) tab.fail(new LimitError('pageBytes'));
    });
    session.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      if (requestId === this.request.id && !canceled) this.failure = { url: this.request.url, reason: errorText };
    });
    session.on('Page.frameNavigated', ({ frame }) => {
      if (frame.parentId) return;
      this.isParsed = this.isClockSpent = false;
      clearTimeout(this.stall);
      if (this.documents++ > 0) this.runClock(); // A clock that stands would hold up the parser.
    });
    session.on('Page.domContentEventFired', () => {
      this.isParsed = true;
      this.runClock();
      this.startStall();
    });
    session.on('Emulation.virtualTimeBudgetExpired', () => {
      if (!this.isParsed || this.keepsRunning) return this.runClock();
      this.isClockSpent = true;
      this.emit('settled');
    });
  }

  /**
   * Waits for the page's timers and requests, and says whether they ended.
   * Since a request may never end, it waits only `patience` milliseconds once the document is parsed.
   */
  async settled(patience: number): Promise<boolean> {
    this.patience = patience;
    if (this.isClockSpent) return true;
    if (this.isParsed) this.startStall();
    await once(this, 'settled', { signal: this.tab.failed });
    clearTimeout(this.stall);
    return this.isClockSpent;
  }

  /** Lets the page's clock run for as long as `work` takes. */
  async whileRunning<T>(work: () => Promise<T>): Promise<T> {
    this.keepsRunning = true;
    this.runClock();
    try {
      return await work();
    } finally {
      this.keepsRunning = false;
    }
  }

  private startStall(): void {
    clearTimeout(this.stall);
    this.stall = setTimeout(() => this.emit('settled'), this.patience).unref();
  }

  private runClock(): void {
    const clock = {
      policy: 'pauseIfNetworkFetchesPending',
      budget: VIRTUAL_WAIT,
      maxVirtualTimeTaskStarvationCount: 100,
    } as const;
    this.tab.session.send('Emulation.setVirtualTimePolicy', clock).catch(() => {});
  }
}
