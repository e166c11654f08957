import { ColorSwatch, Group, SegmentedControl, Select, Text } from '@mantine/core';
import { useMemo, useState, type ComponentProps, type ReactNode } from 'react';
import type { FormFragment, StateFragment } from '../../generated/graphql.js';
import { GRADES } from '../../parts/confidence.js';
import { Panel, PanelBar } from '../../parts/layout.js';
import { FormCanvas } from './form-canvas.js';

interface CanvasPanelProps extends Pick<
  ComponentProps<typeof FormCanvas>,
  'currentId' | 'pointed' | 'onSelect' | 'onText'
> {
  form: FormFragment;
  states: StateFragment[];
  children: ReactNode;
}

/** Shows the state of the page in which the current field appears, or else the form's first. */
export function CanvasPanel({ form, states, children, ...canvas }: CanvasPanelProps): ReactNode {
  const [extent, setExtent] = useState('Form');
  const byState = useMemo(() => Map.groupBy(form.elements, ({ stateIndex }) => stateIndex), [form]);
  const shown = form.elements.find(({ id }) => id === canvas.currentId) ?? form.elements[0];
  const state = states[shown?.stateIndex ?? 0];
  const choices = states.filter(({ index }) => byState.has(index));
  return (
    <Panel>
      <PanelBar>
        <SegmentedControl size="xs" aria-label="Show" data={['Form', 'Page']} value={extent} onChange={setExtent} />
        {choices.some(({ index }) => index > 0) && (
          <Select
            size="xs"
            w={230}
            aria-label="State of the page"
            data={choices.map((each) => ({ value: String(each.index), label: describeSteps(each.steps) }))}
            value={String(state?.index)}
            onChange={(index) => canvas.onSelect(byState.get(Number(index))![0]!.id)}
          />
        )}
        {state?.pictureUrl === null && (
          <Text size="xs" c="dimmed" title="This page was stored without a picture.">
            Drawn from its snapshot
          </Text>
        )}
        <Group gap="sm" ml="auto">
          {Object.values(GRADES).map(({ name, ink }) => (
            <Group key={name} gap={5}>
              <ColorSwatch color={ink} size={8} withShadow={false} />
              <Text size="xs" c="dimmed">
                {name}
              </Text>
            </Group>
          ))}
        </Group>
      </PanelBar>
      {state && (
        <FormCanvas state={state} fields={byState.get(state.index) ?? []} wholePage={extent === 'Page'} {...canvas} />
      )}
      {children}
    </Panel>
  );
}

export function describeSteps(steps: { text: string }[]): string {
  return steps.length === 0 ? 'As it loads' : `After ${steps.map(({ text }) => `“${text}”`).join(', ')}`;
}
