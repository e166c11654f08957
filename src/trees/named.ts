import { FormlexError } from '../common/errors.js';

/** The error, with the name of the document that it is about before its message. */
export function named(name: string, cause: unknown): unknown {
  return cause instanceof FormlexError ? new FormlexError(cause.code, `${name}: ${cause.message}`, { cause }) : cause;
}
