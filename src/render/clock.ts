import type { CDPSession } from 'puppeteer-core';

/** The clock moves on after this many tasks, though the page is never idle. */
const MOST_TASKS = 100;
/** In virtual milliseconds. Each stride costs a round trip, and the last one is wasted. */
const STRIDE = 6000;

/** A tab's virtual clock. It jumps from one timer to the next, and stands still while a request is under way. */
export class Clock {
  private running: Promise<void> | undefined;
  private started: number | undefined;
  private granted = 0;

  constructor(private readonly session: CDPSession) {}

  /** How far it is from the real time, in milliseconds. */
  get skew(): number {
    return this.started === undefined ? 0 : Math.abs(this.granted - (Date.now() - this.started));
  }

  /** Runs for `budget` virtual milliseconds. A budget can't be withdrawn, so one that is under way serves instead. */
  run(budget: number): Promise<void> {
    return (this.running ??= new Promise((resolve) => {
      this.started ??= Date.now();
      this.granted += budget;
      this.session.once('Emulation.virtualTimeBudgetExpired', () => {
        this.running = undefined;
        resolve();
      });
      this.setPolicy('pauseIfNetworkFetchesPending', budget);
    }));
  }

  /** Runs for a whole `budget`, after any that is under way. */
  async runAfresh(budget: number): Promise<void> {
    await this.running;
    await this.run(budget);
  }

  /** Spends the rest of the present budget without waiting for requests, one of which may never end. */
  hurry(): void {
    if (this.running) this.setPolicy('advance');
  }

  async during<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const keepRunning = async (): Promise<void> => {
      while (!isDone) await this.run(STRIDE);
    };
    void keepRunning();
    return work.finally(() => (isDone = true));
  }

  private setPolicy(policy: 'advance' | 'pauseIfNetworkFetchesPending', budget?: number): void {
    const settings = { policy, budget, maxVirtualTimeTaskStarvationCount: MOST_TASKS };
    this.session.send('Emulation.setVirtualTimePolicy', settings).catch(() => {});
  }
}
