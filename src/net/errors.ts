import { FormlexError, messageOf } from '../common/errors.js';

export class AddressBlockedError extends FormlexError {
  constructor(host: string) {
    super(
      'ADDRESS_BLOCKED',
      `${host} is a private, loopback or otherwise non-public address. To reach it, name it in FORMLEX_ALLOW_HOSTS.`,
    );
  }
}

const REASONS: ReadonlyMap<unknown, string> = new Map([
  ['ENOTFOUND', 'no such host'],
  ['EAI_AGAIN', 'its name could not be looked up'],
  ['ECONNREFUSED', 'the connection was refused'],
  ['ECONNRESET', 'the connection was closed early'],
  ['EHOSTUNREACH', 'there is no route to it'],
  ['ENETUNREACH', 'there is no route to it'],
  ['ETIMEDOUT', 'it did not answer in time'],
  ['ABORT_ERR', 'it did not answer in time'],
]);

/** Says in plain words why a connection to `target` failed. An error that is clear already stays as it is. */
export function unreachable(target: string, cause: unknown): FormlexError {
  if (cause instanceof FormlexError) return cause;
  const reason = REASONS.get((cause as NodeJS.ErrnoException).code) ?? messageOf(cause);
  return new FormlexError('UNREACHABLE', `Can't reach ${target}: ${reason}.`, { cause });
}
