import { Progress } from '@mantine/core';
import type { ReactNode } from 'react';
import type { BatchFragment } from '../generated/graphql.js';
import { STATE_COLORS } from './job-state.js';

export function BatchProgress({ batch: { total, succeeded, failed, cancelled } }: { batch: BatchFragment }): ReactNode {
  const parts = [
    { name: 'Extracted', count: succeeded, color: STATE_COLORS.SUCCEEDED },
    { name: 'Failed', count: failed, color: STATE_COLORS.FAILED },
    { name: 'Cancelled', count: cancelled, color: STATE_COLORS.CANCELLED },
  ];
  return (
    <Progress.Root transitionDuration={400}>
      {parts.map(({ name, count, color }) => (
        <Progress.Section key={name} aria-label={name} value={(100 * count) / Math.max(total, 1)} color={color} />
      ))}
    </Progress.Root>
  );
}
