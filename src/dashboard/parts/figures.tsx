import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatPercent } from './format.js';
import { Panel } from './layout.js';
import classes from './parts.module.css';

/** A headline number on a card of its own. */
export function Figure({ name, note, children }: { name: string; note?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Panel>
      <Text component="div" px="md" py="sm">
        <Text size="xs" c="dimmed" fw={550}>
          {name}
        </Text>
        <div className={classes.figure}>{children}</div>
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </Text>
    </Panel>
  );
}

interface MeterProps {
  share: number;
  width?: number;
  /** In place of the percentage. */
  text?: string;
  /** It measures something that counts against. */
  against?: boolean;
}

/** A share from 0 to 1, as a bar and a number. */
export function Meter({ share, width = 56, text, against }: MeterProps): ReactNode {
  return (
    <Group component="span" gap={8} wrap="nowrap" flex="none">
      <span className={classes.meter} style={{ width }}>
        <span style={{ width: `${share * 100}%`, background: against ? 'var(--poor)' : undefined }} />
      </span>
      <Text span size="xs" miw={32} ta="right" style={{ fontVariantNumeric: 'tabular-nums' }}>
        {text ?? formatPercent(share)}
      </Text>
    </Group>
  );
}
