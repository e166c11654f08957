import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import type { JobWithMetadata } from 'pg-boss';
import { getOrInsert } from '../../common/collections.js';
import { FormlexError } from '../../common/errors.js';
import type { RenderError } from '../../render/errors.js';
import { unavailable } from '../../store/unavailable.js';
import { chooseVersions, type ChosenVersions } from '../extraction/choose-versions.js';
import { analysePage, renderPage } from '../extraction/extract-page.js';
import { INTERNAL_ERROR } from '../internal-error.js';
import type { Services } from '../services.js';
import { claimHostTurn, pauseHost } from './host-turns.js';
import { duePages, nextDueAt, recordOutcomes, type LanePage, type Outcome } from './lane-pages.js';
import { nextTurn, PAGES_A_TURN, type LaneMessage } from './lanes.js';
import { unpackRequest } from './waiting-page.js';

type Turn = JobWithMetadata<LaneMessage>;

const TURN_MS = 2000;
const OUTAGE_PAUSE_MS = 2000;
const MAX_ATTEMPTS = 3;
const BACK_OFF_SECONDS = 2;
/** A page whose site asks for a longer wait fails, and can be retried later. */
const MAX_WAIT_SECONDS = 3600;

/** Errors that may pass, where the error doesn't say so itself. */
const PASSING = new Set([INTERNAL_ERROR.code, 'UNREACHABLE', 'TIMEOUT', 'ROBOTS_UNAVAILABLE']);

type Retry = Partial<Pick<RenderError, 'retryable' | 'retryAfterSeconds'>>;

/** Takes turns at the lanes of batches. */
export class LaneWorker {
  /** How many turns to take at once: more than can render, as turns also wait for hosts and for the database. */
  readonly concurrency: number;
  private readonly rendering: LimitFunction;

  constructor(private readonly services: Services) {
    // One tab is left for single requests, which so never wait for a batch.
    this.rendering = pLimit(Math.max(1, services.renderer.concurrency - 1));
    this.concurrency = 2 * this.rendering.concurrency;
  }

  /** While the database is down or full, the turn waits. That costs neither it nor its pages an attempt. */
  async takeTurn(turn: Turn, signal: AbortSignal): Promise<void> {
    for (;;) {
      try {
        return await this.work(turn, signal);
      } catch (error) {
        if (!unavailable(error)) throw error;
        await sleep(OUTAGE_PAUSE_MS, undefined, { signal });
      }
    }
  }

  /** Works on a lane's next pages for a moment, and commits them together. */
  private async work(turn: Turn, signal: AbortSignal): Promise<void> {
    // After crashes pages go one at a time, so that one which causes them fails alone.
    const pages = await duePages(this.services.store.db, turn.data, turn.retryCount < 2 ? PAGES_A_TURN : 1);
    const models = new Map<string, Promise<ChosenVersions>>();
    const outcomes: Outcome[] = [];
    const deadline = Date.now() + TURN_MS;
    for (const page of pages) {
      if (signal.aborted || Date.now() > deadline) break;
      const outcome = await this.attempt(page, models, signal).catch((error: unknown) =>
        signal.aborted ? null : this.failure(page, error),
      );
      if (outcome) outcomes.push(outcome);
    }
    await this.endTurn(turn, outcomes).catch(() => this.endTurnPageByPage(turn, outcomes));
  }

  /** For a lane whose turn has crashed again and again: its next page fails, and the rest go on. */
  async skipPage(turn: Turn, error: FormlexError): Promise<void> {
    const pages = await duePages(this.services.store.db, turn.data, 1);
    await this.endTurn(
      turn,
      pages.map((page) => ({ page, error })),
    );
  }

  /** Gives null if the page's host is not ready for it. */
  private async attempt(
    page: LanePage,
    models: Map<string, Promise<ChosenVersions>>,
    signal: AbortSignal,
  ): Promise<Outcome | null> {
    const { store } = this.services;
    const request = unpackRequest(page);
    const { name, versions } = request;
    const choice = JSON.stringify([name.domain, versions]);
    const chosen = await getOrInsert(models, choice, () => chooseVersions(store.db, name.domain, versions));
    if (page.host !== null && !(await this.waitForHost(page.host, name.url!, signal))) return null;
    const rendering = await this.rendering(() => renderPage(this.services, request, signal));
    return { page, toSave: await analysePage(this.services, name, rendering, chosen) };
  }

  private async waitForHost(host: string, url: string, signal: AbortSignal): Promise<boolean> {
    const { store, robots, settings } = this.services;
    const { allowed, crawlDelaySeconds = 0 } = await robots.check(url);
    if (!allowed) throw new FormlexError('ROBOTS_DISALLOWED', `The site's robots.txt does not allow ${url}.`);
    const gap = Math.max(1 / settings.hostRate, Math.min(crawlDelaySeconds, MAX_WAIT_SECONDS));
    const wait = await claimHostTurn(store.db, host, gap);
    if (wait !== null) await sleep(1000 * wait, undefined, { signal });
    return wait !== null;
  }

  private async failure(page: LanePage, thrown: unknown): Promise<Outcome> {
    if (unavailable(thrown)) throw thrown;
    const { store, logger } = this.services;
    const error = thrown instanceof FormlexError ? thrown : INTERNAL_ERROR;
    if (error === INTERNAL_ERROR) logger.error({ err: thrown }, 'An attempt at a page failed');
    const { retryable = PASSING.has(error.code), retryAfterSeconds: asked = 0 } = error as Retry;
    if (page.host !== null && asked > 0) await pauseHost(store.db, page.host, Math.min(asked, MAX_WAIT_SECONDS));
    if (!retryable || page.attempts + 1 >= MAX_ATTEMPTS || asked > MAX_WAIT_SECONDS) return { page, error };
    return { page, error, retryInSeconds: Math.max(asked, BACK_OFF_SECONDS * 2 ** page.attempts) };
  }

  private endTurn(turn: Turn, outcomes: Outcome[]): Promise<void> {
    const { store } = this.services;
    return store.write(async (tx) => {
      await recordOutcomes(store, tx, turn.data.batchId, outcomes);
      const dueAt = await nextDueAt(tx, turn.data);
      if (dueAt) await store.queues.send(tx, 'pages', [nextTurn(turn, dueAt)]);
    });
  }

  /** So that a page which can't be stored fails alone. */
  private async endTurnPageByPage(turn: Turn, outcomes: Outcome[]): Promise<void> {
    const { store } = this.services;
    const record = (outcome: Outcome): Promise<void> =>
      store.write((tx) => recordOutcomes(store, tx, turn.data.batchId, [outcome]));
    for (const outcome of outcomes) {
      await record(outcome).catch(async (error: unknown) => record(await this.failure(outcome.page, error)));
    }
    await this.endTurn(turn, []);
  }
}
