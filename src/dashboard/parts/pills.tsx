import { Button, Group, Pill } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { formatNumber } from './format.js';

const SHOWN = 8;

/** Short texts: the first few, and the rest on request. */
export function Pills({ texts }: { texts: string[] }): ReactNode {
  const [all, setAll] = useState(false);
  return (
    <Group gap={4}>
      {texts.slice(0, all ? undefined : SHOWN).map((text, index) => (
        <Pill key={index} radius="sm" maw="100%" bg="var(--sunken)" title={text}>
          {text}
        </Pill>
      ))}
      {!all && texts.length > SHOWN && (
        <Button variant="subtle" size="compact-xs" onClick={() => setAll(true)}>
          {formatNumber(texts.length - SHOWN)} more
        </Button>
      )}
    </Group>
  );
}
