import { DataList } from '@mantine/core';
import type { ReactNode } from 'react';

/** Names and values. One without a value is left out. */
export function Facts({ facts, nameWidth = 96 }: { facts: [string, ReactNode][]; nameWidth?: number }): ReactNode {
  return (
    <DataList size="sm" fz="sm" gap={8} labelWidth={nameWidth}>
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <DataList.Item key={name}>
            <DataList.ItemLabel>{name}</DataList.ItemLabel>
            <DataList.ItemValue miw={0} style={{ overflowWrap: 'anywhere' }}>
              {value}
            </DataList.ItemValue>
          </DataList.Item>
        ))}
    </DataList>
  );
}
