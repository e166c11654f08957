import { savePages, type PageToSave } from '../../catalog/pages/save-pages.js';
import type { FormlexError } from '../../common/errors.js';
import { redact } from '../../net/redact.js';
import { Prisma } from '../../store/generated/client.js';
import type { Store, Transaction } from '../../store/store.js';
import { updateRows, type Row } from '../../store/write-rows.js';
import { tallyBatch } from './batch-lifecycle.js';
import { HOST_WAIT_SECONDS } from './host-turns.js';
import type { LaneMessage } from './lanes.js';
import type { WaitingPage } from './waiting-page.js';

export interface LanePage extends WaitingPage {
  position: number;
  host: string | null;
  attempts: number;
}

/** How an attempt at a page ended. With `retryInSeconds`, another follows. */
export type Outcome = { page: LanePage } & ({ toSave: PageToSave } | { error: FormlexError; retryInSeconds?: number });

/** When a page's back-off is over and its host's turn is near. */
const DUE_AT = Prisma.sql`greatest("notBefore", "nextAt" - make_interval(secs => ${HOST_WAIT_SECONDS}), now())`;

function waitingIn({ batchId, lane }: LaneMessage): Prisma.Sql {
  return Prisma.sql`"BatchPage" LEFT JOIN "HostTurn" USING (host)
    WHERE "batchId" = ${batchId}::uuid AND lane = ${lane} AND state = 'QUEUED'`;
}

export function duePages(db: Transaction, lane: LaneMessage, limit: number): Promise<LanePage[]> {
  return db.$queryRaw`
    SELECT position, host, attempts, request, secrets FROM ${waitingIn(lane)} AND ${DUE_AT} <= now()
    ORDER BY position LIMIT ${limit}`;
}

/** When the lane next has work; null when it has none left. */
export async function nextDueAt(db: Transaction, lane: LaneMessage): Promise<Date | null> {
  const [next] = await db.$queryRaw<[{ dueAt: Date | null }]>`
    SELECT date_trunc('milliseconds', min(${DUE_AT}))::timestamp AS "dueAt" FROM ${waitingIn(lane)}`;
  return next.dueAt;
}

/** Stores pages together with their outcomes. One that was cancelled, or that another worker finished, is dropped. */
export async function recordOutcomes(store: Store, tx: Transaction, batchId: string, all: Outcome[]): Promise<void> {
  if (all.length === 0) return;
  const waiting = await tx.$queryRaw<{ position: number }[]>`
    SELECT position FROM "BatchPage" WHERE "batchId" = ${batchId}::uuid AND state = 'QUEUED'
      AND position = ANY(${all.map(({ page }) => page.position)}::int[]) ORDER BY position FOR UPDATE`;
  const outcomes = all.filter(({ page }) => waiting.some(({ position }) => position === page.position));
  const successes = outcomes.filter((outcome) => 'toSave' in outcome);
  const saved = await savePages(
    store,
    tx,
    successes.map(({ toSave }) => toSave),
  );
  const rows = [
    ...successes.map(({ page }, index) => ({ ...finished(page), state: 'SUCCEEDED', pageId: saved[index]!.pageId })),
    ...outcomes.filter((outcome) => 'error' in outcome).map(unsuccessful),
  ];
  await updateRows(
    tx,
    'BatchPage',
    ['batchId', 'position'],
    rows.map((row) => ({ ...row, batchId })),
  );
  const tally = { succeeded: successes.length, failed: rows.filter(({ state }) => state === 'FAILED').length };
  if (tally.succeeded + tally.failed > 0) await tallyBatch(store, tx, batchId, tally);
}

function finished({ position, attempts }: LanePage): Row {
  const dropped = { request: null, secrets: null, notBefore: null, errorCode: null, error: null, pageId: null };
  return { position, attempts: attempts + 1, ...dropped, finishedAt: new Date() };
}

function unsuccessful({ page, error, retryInSeconds }: Extract<Outcome, { error: unknown }>): Row {
  const { request, secrets } = page;
  const row = { ...finished(page), errorCode: error.code, error: redact(error.message) };
  // Without its secrets, a request would fetch another page, such as a log-in form.
  if (retryInSeconds === undefined) return { ...row, state: 'FAILED', request: secrets ? null : request };
  const notBefore = new Date(Date.now() + 1000 * retryInSeconds);
  return { ...row, state: 'QUEUED', request, secrets, notBefore, finishedAt: null };
}
