import { FormlexError } from '../common/errors.js';

/** All that a client learns of a fault of ours. */
export const INTERNAL_ERROR = new FormlexError(
  'INTERNAL_SERVER_ERROR',
  "Internal error. The server's log has the cause.",
);
