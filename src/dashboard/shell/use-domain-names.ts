import { useEffect } from 'react';
import { useConnection } from '../client/use-connection.js';
import { DomainsDocument } from '../generated/graphql.js';

export function useDomainNames(): string[] {
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = useConnection(
    DomainsDocument,
    {},
    (result) => result.domains,
  );
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return (data?.nodes ?? []).map(({ name }) => name).sort();
}
