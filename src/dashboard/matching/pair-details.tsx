import { Button, Group, Stack, Text } from '@mantine/core';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { MatchedFieldFragment, Verdict } from '../generated/graphql.js';
import { Facts } from '../parts/facts.js';
import { Meter } from '../parts/figures.js';
import { formatSigned, wordsOf } from '../parts/format.js';
import { Pills } from '../parts/pills.js';
import { useCanEdit } from '../shell/viewer.js';
import type { Cell } from './pairs.js';

interface PairDetailsProps {
  cell: Cell;
  onJudge(verdict: Verdict | null): void;
}

export function PairDetails({ cell: { left, right, pair }, onJudge }: PairDetailsProps): ReactNode {
  const canEdit = useCanEdit();
  const evidence = (pair?.evidence ?? [])
    .filter(({ value }) => value !== 0)
    .map(({ name, value }): [string, ReactNode] => [
      wordsOf(name),
      <Meter key={name} share={Math.abs(value)} width={140} text={formatSigned(value, 2)} against={value < 0} />,
    ]);
  const options = pair?.options.map((option) => `${option.left.text} = ${option.right.text}`) ?? [];
  const verdictButton = (verdict: Verdict, color: string, icon: ReactNode, name: string): ReactNode => {
    const given = pair?.verdict === verdict;
    return (
      <Button
        size="xs"
        color={color}
        variant={given ? 'filled' : 'default'}
        leftSection={icon}
        aria-pressed={given}
        onClick={() => onJudge(given ? null : verdict)}
      >
        {name}
      </Button>
    );
  };
  return (
    <Stack p="md" pt="sm" gap="sm">
      {canEdit && (
        <Group gap="xs" grow>
          {verdictButton('ACCEPTED', 'teal', <Check size={14} />, 'Accept')}
          {verdictButton('REJECTED', 'red', <X size={14} />, 'Reject')}
        </Group>
      )}
      {!pair && <Text c="dimmed">This pair is not among the ten best of its row.</Text>}
      <Facts
        nameWidth={84}
        facts={[
          ...evidence,
          ['Row', describe(left)],
          ['Column', describe(right)],
          ['Same options', options.length > 0 && <Pills key="options" texts={options} />],
        ]}
      />
    </Stack>
  );
}

function describe({ name, kind, type }: MatchedFieldFragment): string {
  return [...new Set([name, kind.toLowerCase(), type?.name])].filter(Boolean).join(' · ');
}
