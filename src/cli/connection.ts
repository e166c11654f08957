/** One page of a Relay connection. */
export interface Page<Node> {
  edges: { node: Node }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

/** Selects, as `page`, the page of a connection that follows `$after`. */
export function pageOf(connection: string, fields: string): string {
  return `page: ${connection}(first: 100, after: $after) { edges { node { ${fields} } } pageInfo { hasNextPage endCursor } }`;
}

/** Every node of a connection, which `read` gives a page at a time. */
export async function allNodes<Node>(read: (after: string | null) => Promise<{ page: Page<Node> }>): Promise<Node[]> {
  const nodes: Node[] = [];
  for (let { page } = await read(null); ; { page } = await read(page.pageInfo.endCursor)) {
    nodes.push(...page.edges.map((edge) => edge.node));
    if (!page.pageInfo.hasNextPage) return nodes;
  }
}
