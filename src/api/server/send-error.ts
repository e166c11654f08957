import type { ErrorRequestHandler } from 'express';
import { FormlexError, InputError } from '../../common/errors.js';
import { LimitError } from '../../common/limits.js';
import type { Logger } from '../../store/logger.js';
import { publicError } from './public-error.js';

/** Any other refusal is a 400. */
const STATUS_OF_CODE = new Map([
  ['UNAUTHENTICATED', 401],
  ['FORBIDDEN', 403],
  ['NOT_FOUND', 404],
  ['LIMIT_EXCEEDED', 413],
  ['NO_DATABASE', 503],
  ['DISK_FULL', 507],
]);

/** Answers for a route that threw, with the same `errors` as GraphQL gives. */
export function sendError(logger: Logger): ErrorRequestHandler {
  return (thrown: unknown, _request, response, _next) => {
    const error = inOurTerms(thrown);
    const shown = publicError({ message: '' }, error, logger);
    // A reply that has begun is broken off, so that it can't pass for a whole one.
    if (response.headersSent) return void response.destroy();
    const status = error instanceof FormlexError ? (STATUS_OF_CODE.get(error.code) ?? 400) : 500;
    response.status(status).json({ errors: [shown] });
  };
}

/** Express and its body parsers mark the client's faults with a status. Their messages may quote the body. */
function inOurTerms(error: unknown): unknown {
  const { status = 500, type } = error as { status?: number; type?: string };
  if (error instanceof FormlexError || status >= 500) return error;
  if (type === 'entity.too.large') return new LimitError('requestBytes');
  if (type === 'entity.parse.failed') return new InputError("The request's body is not valid JSON.");
  return new InputError(`The request can't be read: ${(error as Error).message}.`);
}
