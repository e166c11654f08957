import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { authorization } from './api-key.js';

/** An operation from generated/: its text, typed with its result and its variables. */
export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

interface Reply<Data> {
  data?: Data;
  errors?: { message: string; extensions?: { code?: string } }[];
}

export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Result> {
  const body = JSON.stringify({ query: operation.toString(), variables });
  const response = await send('/graphql', { method: 'POST', body, signal }, { 'content-type': 'application/json' });
  const reply = (await response.json()) as Reply<Result>;
  if (!reply.data || reply.errors) throw errorOf(reply, response);
  return reply.data;
}

/** A picture or an export. A plain link could not carry the key. */
export async function requestFile(path: string, signal?: AbortSignal): Promise<Blob> {
  return (await send(path, { signal })).blob();
}

async function send(path: string, init: RequestInit, headers: Record<string, string> = {}): Promise<Response> {
  const response = await fetch(path, { ...init, headers: { ...headers, ...authorization() } }).catch(() => {
    throw new ApiError('OFFLINE', 'The server does not answer. Check that formlex is running.');
  });
  if (response.ok) return response;
  throw errorOf((await response.json().catch(() => ({}))) as Reply<unknown>, response);
}

function errorOf({ errors: [first] = [] }: Reply<unknown>, { status }: Response): ApiError {
  return new ApiError(first?.extensions?.code ?? 'HTTP_ERROR', first?.message ?? `The server answered ${status}.`);
}
