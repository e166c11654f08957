import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, type Operation } from './request.js';

interface Options {
  enabled?: boolean;
  /** The result is large, and no change made here alters it: don't read it again while it is on the screen. */
  lasting?: boolean;
  /** Keep the last result on the screen while that for new variables loads. */
  steady?: boolean;
}

export function useApi<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  { enabled, lasting, steady }: Options = {},
): UseQueryResult<Result> {
  return useQuery({
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => request(operation, variables, signal),
    enabled,
    ...(lasting && { staleTime: 'static', gcTime: 0 }),
    placeholderData: steady ? keepPreviousData : undefined,
  });
}
