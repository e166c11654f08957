import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { FormlexError } from '../../common/errors.js';
import { INTERNAL_ERROR } from '../../jobs/internal-error.js';
import { redact } from '../../net/redact.js';
import type { Logger } from '../../store/logger.js';
import { unavailable } from '../../store/unavailable.js';

const MAX_MESSAGE_LENGTH = 2000;

/** What a client may see of an error. A fault of ours goes to the log, and the client learns only that there was one. */
export function publicError(formatted: GraphQLFormattedError, error: unknown, logger: Logger): GraphQLFormattedError {
  const { locations, path } = formatted;
  const cause = unwrapResolverError(error);
  const refusal = [cause, (cause as GraphQLError).originalError].find((each) => each instanceof FormlexError);
  if (refusal) return { message: redact(refusal.message), locations, path, extensions: { code: refusal.code } };
  if (cause instanceof GraphQLError) return { ...formatted, message: withoutInput(formatted.message) };
  logger.error({ err: cause, path }, 'A request failed');
  const { message, code } = unavailable(cause) ?? INTERNAL_ERROR;
  return { message, locations, path, extensions: { code } };
}

/** graphql-js quotes a variable that it refuses, which may hold a whole page, or cookies. */
function withoutInput(message: string): string {
  const unquoted = message.replace(/^(Variable "\$\w+" got invalid value) [{[].*[}\]]( at "[^"]*")?;/s, '$1$2;');
  return redact(unquoted.length > MAX_MESSAGE_LENGTH ? `${unquoted.slice(0, MAX_MESSAGE_LENGTH)}…` : unquoted);
}
