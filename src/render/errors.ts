import { FormlexError } from '../common/errors.js';

/** A page could not be rendered. */
export class RenderError extends FormlexError {
  /** Whether another attempt may fare better. */
  readonly retryable: boolean;
  readonly retryAfterSeconds: number | undefined;

  constructor(
    code: 'UNREACHABLE' | 'HTTP_ERROR' | 'NOT_HTML' | 'TIMEOUT' | 'BLOCKED' | 'NO_BROWSER' | 'CRASHED',
    message: string,
    options: ErrorOptions & { retryable?: boolean; retryAfterSeconds?: number } = {},
  ) {
    super(code, message, options);
    this.retryable = options.retryable ?? ['UNREACHABLE', 'TIMEOUT', 'CRASHED'].includes(code);
    this.retryAfterSeconds = options.retryAfterSeconds;
  }
}
