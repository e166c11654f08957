import { useInfiniteQuery, type UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { request, type Operation } from './request.js';

interface Connection<Node> {
  totalCount?: number;
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Listing<Node> {
  nodes: Node[];
  totalCount: number | undefined;
}

export type ListingQuery<Node> = UseInfiniteQueryResult<Listing<Node>>;

/** Reads a Relay connection a page at a time. The operation takes `$after`, and `pick` finds the connection in it. */
export function useConnection<Result, Variables extends { after?: string | null }, Node>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  pick: (result: Result) => Connection<Node> | null | undefined,
): ListingQuery<Node> {
  return useInfiniteQuery({
    queryKey: [operation.toString(), variables, 'pages'],
    queryFn: async ({ pageParam: after, signal }) =>
      pick(await request(operation, { ...variables, after }, signal)) ?? null,
    initialPageParam: null as string | null,
    getNextPageParam: (page) => (page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : undefined),
    select: ({ pages }) => ({ nodes: pages.flatMap(nodesOf), totalCount: pages[0]?.totalCount }),
  });
}

/** The nodes of a connection, whose pages are read until there are no more. */
export function useAllNodes<Node>({
  data,
  hasNextPage,
  isFetching,
  isError,
  fetchNextPage,
}: ListingQuery<Node>): Node[] {
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return data?.nodes ?? [];
}

export function nodesOf<Node>(connection: { edges: { node: Node }[] } | null | undefined): Node[] {
  return connection?.edges.map(({ node }) => node) ?? [];
}
