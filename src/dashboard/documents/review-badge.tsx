import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { DocumentRowFragment } from '../generated/graphql.js';
import { countOf } from '../parts/format.js';

export function ReviewBadge({ document: { corrections } }: { document: DocumentRowFragment }): ReactNode {
  const standing = corrections.filter(({ undoneAt }) => undoneAt === null);
  if (standing.some(({ complete }) => complete)) return <Badge color="teal">Confirmed</Badge>;
  return standing.length > 0 ? (
    <Badge>{countOf(standing.length, 'correction')}</Badge>
  ) : (
    <Badge color="gray">Not reviewed</Badge>
  );
}
