import { useThrottledCallback } from '@mantine/hooks';
import { createClient } from 'graphql-ws';
import { useEffect } from 'react';
import { authorization } from './api-key.js';
import { refreshAll } from './query-client.js';
import type { Operation } from './request.js';

const REFRESH_MS = 400;

const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  connectionParams: authorization,
  lazyCloseTimeout: 5_000,
  retryAttempts: Infinity,
  retryWait: (retries) => new Promise((resolve) => setTimeout(resolve, Math.min(2 ** retries, 15) * 1000)),
  shouldRetry: () => true,
});

/** Reads again, by default all that is on the screen, when the subscription reports and after a gap in the connection. */
export function useLiveUpdates<Variables extends Record<string, unknown>>(
  operation: Operation<unknown, Variables>,
  variables: NoInfer<Variables>,
  { enabled = true, refetch = refreshAll }: { enabled?: boolean; refetch?(): unknown } = {},
): void {
  const refresh = useThrottledCallback(() => void refetch(), REFRESH_MS);
  const payload = JSON.stringify({ query: operation.toString(), variables });
  useEffect(() => {
    if (!enabled) return;
    const stopWatching = socket.on('connected', refresh);
    const unsubscribe = socket.subscribe(JSON.parse(payload), { next: refresh, error: refresh, complete: () => {} });
    return () => {
      stopWatching();
      unsubscribe();
    };
  }, [payload, enabled, refresh]);
}
