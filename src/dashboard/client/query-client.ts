import { QueryCache, QueryClient } from '@tanstack/react-query';
import { hasCode } from './request.js';

export const VIEWER_KEY = ['viewer'];

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, and answers whether or not the browser is online.
    queries: { networkMode: 'always', retry: (failures, error) => failures < 1 && hasCode(error, 'OFFLINE') },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError: (error, { queryKey }) => {
      const keyWasRevoked = hasCode(error, 'UNAUTHENTICATED') && queryKey !== VIEWER_KEY;
      if (keyWasRevoked) void queryClient.invalidateQueries({ queryKey: VIEWER_KEY });
    },
  }),
});

/** Reads again whatever is on the screen, but for what is marked as never going stale. */
export function refreshAll(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey !== VIEWER_KEY });
}
