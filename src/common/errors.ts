/**
 * A failure that the caller can act on. Its message is safe to show: it names the offender and says what to do next.
 * Any other error is a fault of ours, and its text reaches no client.
 */
export class FormlexError extends Error {
  constructor(
    /** Stable and in UPPER_SNAKE_CASE, such as `NOT_FOUND`; GraphQL gives it as `userErrors.code`. */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = new.target.name;
  }
}

/** What the caller gave is malformed. */
export class InputError extends FormlexError {
  constructor(message: string, options?: ErrorOptions) {
    super('INVALID_INPUT', message, options);
  }
}

export class NotFoundError extends FormlexError {
  constructor(message: string, options?: ErrorOptions) {
    super('NOT_FOUND', message, options);
  }
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error);
}
