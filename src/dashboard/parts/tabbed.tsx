import { Stack, Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useChoice } from '../shell/address.js';

interface TabbedProps<Value extends string> {
  /** The setting of the address that names the open tab. */
  setting: string;
  /** Their titles, the default first. */
  tabs: Partial<Record<Value, string>>;
  children(value: Value): ReactNode;
}

export function Tabbed<Value extends string>({ setting, tabs, children }: TabbedProps<Value>): ReactNode {
  const values = Object.keys(tabs) as Value[];
  const [open, choose] = useChoice(setting, values);
  return (
    <Tabs value={open} onChange={choose}>
      <Tabs.List>
        {values.map((value) => (
          <Tabs.Tab key={value} value={value} fw={520}>
            {tabs[value]}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={open} pt="md">
        <Stack>{children(open)}</Stack>
      </Tabs.Panel>
    </Tabs>
  );
}
