import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobState } from '../generated/graphql.js';
import { wordsOf } from '../parts/format.js';

export const STATE_COLORS: Record<JobState, string> = {
  QUEUED: 'gray',
  RUNNING: 'indigo',
  SUCCEEDED: 'teal',
  FAILED: 'red',
  CANCELLED: 'gray',
};

export function isUnderWay({ state }: { state: JobState }): boolean {
  return state === 'QUEUED' || state === 'RUNNING';
}

export function StateBadge({ state }: { state: JobState }): ReactNode {
  return (
    <Badge color={STATE_COLORS[state]} flex="none">
      {wordsOf(state)}
    </Badge>
  );
}
