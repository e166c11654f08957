import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { VersionRowFragment } from '../generated/graphql.js';

export function VersionBadges({ version: { aliases, archivedAt } }: { version: VersionRowFragment }): ReactNode {
  return (
    <>
      {aliases.map((alias) => (
        <Badge key={alias} color={alias === 'production' ? 'teal' : 'indigo'}>
          {alias}
        </Badge>
      ))}
      {archivedAt && <Badge color="gray">archived</Badge>}
    </>
  );
}
