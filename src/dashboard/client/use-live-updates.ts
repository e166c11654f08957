import { createClient } from 'graphql-ws';
import { useEffect, useEffectEvent } from 'react';
import { authorization } from './api-key.js';
import { refreshAll } from './query-client.js';
import type { Operation } from './request.js';

const REFRESH_MS = 300;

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
  { enabled = true, refetch = refreshAll }: { enabled?: boolean; refetch?(): Promise<unknown> } = {},
): void {
  const readAgain = useEffectEvent(() => refetch());
  const payload = JSON.stringify({ query: operation.toString(), variables });
  useEffect(() => {
    if (!enabled) return;
    const refresh = coalesced(readAgain);
    const stopWatching = socket.on('connected', refresh);
    const unsubscribe = socket.subscribe(JSON.parse(payload), { next: refresh, error: refresh, complete: refresh });
    return () => {
      stopWatching();
      unsubscribe();
    };
  }, [payload, enabled]);
}

/** One reading at a time, and one more after the last call. A new reading would cancel a slow one, again and again. */
function coalesced(read: () => Promise<unknown>): () => void {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    last = last.then(async () => {
      await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
      waiting = false;
      await read();
    });
  };
}
