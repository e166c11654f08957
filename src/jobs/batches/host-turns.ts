import type { Transaction } from '../../store/store.js';

/** A worker waits this long for a host's turn. For a later one, it goes on to other work. */
export const HOST_WAIT_SECONDS = 1.5;

/**
 * Claims a host's next turn among all processes, and puts the one after it `gapSeconds` later.
 * Gives the seconds until the turn, or null, claiming nothing, if it is too far off.
 */
export async function claimHostTurn(tx: Transaction, host: string, gapSeconds: number): Promise<number | null> {
  const [turn] = await tx.$queryRaw<{ wait: number }[]>`
    INSERT INTO "HostTurn" AS turn (host, "nextAt") VALUES (${host}, now() + make_interval(secs => ${gapSeconds}))
    ON CONFLICT (host) DO UPDATE SET "nextAt" = greatest(turn."nextAt", now()) + make_interval(secs => ${gapSeconds})
    WHERE turn."nextAt" <= now() + make_interval(secs => ${HOST_WAIT_SECONDS})
    RETURNING extract(epoch FROM "nextAt" - now())::float AS wait`;
  return turn ? Math.max(0, turn.wait - gapSeconds) : null;
}

/** Leaves a host alone for a while, as its Retry-After asks. */
export async function pauseHost(tx: Transaction, host: string, seconds: number): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "HostTurn" AS turn (host, "nextAt") VALUES (${host}, now() + make_interval(secs => ${seconds}))
    ON CONFLICT (host) DO UPDATE SET "nextAt" = greatest(turn."nextAt", excluded."nextAt")`;
}
