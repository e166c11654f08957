import { FormlexError, messageOf } from '../common/errors.js';

/** The database can't do its work for now. Nothing is wrong with the request, so queued work waits and does not fail. */
class UnavailableError extends FormlexError {}

/** Prisma, the driver and PGlite each wrap a failure in their own way, and only its text comes through them all. */
const DISK_FULL = /`53100`|No space left on device|Disk quota exceeded|ENOSPC/;
const CONNECTION_LOST =
  /`(57P0[123]|08\w{3})`|Connection terminated|terminating connection|database system is|not queryable|closed the connection|reach database server|timeout exceeded when trying to connect|ECONNRE(FUSED|SET)|embedded database stopped/;

/** The clear error for a failure of the database itself; undefined for any other. */
export function unavailable(cause: unknown): UnavailableError | undefined {
  if (cause instanceof FormlexError) return cause instanceof UnavailableError ? cause : undefined;
  const text = `${(cause as { code?: string } | null)?.code} ${messageOf(cause)}`;
  if (DISK_FULL.test(text)) {
    return new UnavailableError('DISK_FULL', "The database's disk is full. Free some space, and try again.", { cause });
  }
  if (!CONNECTION_LOST.test(text)) return undefined;
  return new UnavailableError('NO_DATABASE', "The database can't be reached at the moment. Try again.", { cause });
}
