/** The id by which clients know a row, in GraphQL and in webhooks. `type` is its GraphQL type. */
export function toGlobalId(type: string, id: string): string {
  return `${type}_${id}`;
}
