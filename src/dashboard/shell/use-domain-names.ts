import { useAllNodes, useConnection } from '../client/use-connection.js';
import { DomainsDocument } from '../generated/graphql.js';

export function useDomainNames(): string[] {
  const domains = useAllNodes(useConnection(DomainsDocument, {}, (result) => result.domains));
  return domains.map(({ name }) => name).sort();
}
