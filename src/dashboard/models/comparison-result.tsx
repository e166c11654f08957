import { Badge, Group, SegmentedControl, Text } from '@mantine/core';
import { Equal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi } from '../client/use-api.js';
import { useConnection } from '../client/use-connection.js';
import { nameOfForm } from '../forms/names.js';
import {
  ChangesDocument,
  ComparisonDocument,
  type ChangeFragment,
  type ChangeOutcome,
  type ComparisonQuery,
} from '../generated/graphql.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { Figure } from '../parts/figures.js';
import { countOf, formatNumber, formatSigned, wordsOf } from '../parts/format.js';
import { Columns, Panel } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty, Loaded, Missing, OrNone } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { useAddress, useChoice } from '../shell/address.js';
import { formatMetric, metricOf, METRICS } from './metrics.js';
import { PromoteButton } from './production-buttons.js';

interface Props {
  comparison: NonNullable<ComparisonQuery['comparison']>;
}

const OUTCOME_COLORS: Record<ChangeOutcome, string> = {
  MENDED: 'teal',
  BROKEN: 'red',
  STILL_WRONG: 'yellow',
  STILL_RIGHT: 'gray',
  UNKNOWN: 'gray',
};

export function ComparisonResult({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi(ComparisonDocument, { id })}>
      {({ comparison }) =>
        comparison ? (
          <>
            <Summary comparison={comparison} />
            <Changes comparison={comparison} />
          </>
        ) : (
          <Missing what="comparison" />
        )
      }
    </Loaded>
  );
}

function Summary({ comparison: { from, to, fromAssessment, toAssessment, sourceCount, createdAt } }: Props): ReactNode {
  return (
    <>
      {toAssessment.sufficient && (
        <Columns narrowest={200}>
          {METRICS.map(({ key, name }) => {
            const [before, after] = [metricOf(fromAssessment, key), metricOf(toAssessment, key)];
            return (
              <Figure key={key} name={name} note={`${formatMetric(before)} with ${from.name}`}>
                <Group gap="xs">
                  {formatMetric(after)}
                  {before !== undefined && after !== undefined && <Difference points={100 * (after - before)} />}
                </Group>
              </Figure>
            );
          })}
        </Columns>
      )}
      <Group justify="space-between" wrap="nowrap">
        <Text c="dimmed">
          Compared <TimeAgo time={createdAt} /> on {countOf(sourceCount, to.kind === 'TREE' ? 'document' : 'form')}.{' '}
          {toAssessment.note}
        </Text>
        <PromoteButton version={to} variant="filled" flex="none" />
      </Group>
    </>
  );
}

function Difference({ points }: { points: number }): ReactNode {
  if (Math.abs(points) < 0.05) return <Badge color="gray">Same</Badge>;
  return <Badge color={points > 0 ? 'teal' : 'red'}>{formatSigned(points, 1)}</Badge>;
}

function Changes({ comparison: { id, from, to, outcomes } }: Props): ReactNode {
  const found = outcomes.filter(({ count }) => count > 0);
  const [outcome, choose] = useChoice('outcome', ['ALL' as const, ...found.map((each) => each.outcome)]);
  const query = useConnection(
    ChangesDocument,
    { id, outcome: outcome === 'ALL' ? null : outcome },
    (result) => result.comparison?.changes,
  );
  const filters = found.map(({ outcome: value, count }) => ({
    value,
    label: `${wordsOf(value)} ${formatNumber(count)}`,
  }));
  const columns: Column<ChangeFragment>[] = [
    { title: to.kind === 'TREE' ? 'Node' : 'Field', cell: (change) => <Subject change={change} /> },
    { title: 'Answer', width: 80, cell: ({ aspect }) => wordsOf(aspect) },
    { title: `With ${from.name}`, cell: ({ before }) => <OrNone text={before} /> },
    { title: `With ${to.name}`, cell: ({ after }) => <OrNone text={after} /> },
    { title: 'Right answer', cell: ({ wanted, outcome }) => outcome !== 'UNKNOWN' && <OrNone text={wanted} /> },
    {
      title: 'Outcome',
      width: 120,
      cell: ({ outcome }) => <Badge color={OUTCOME_COLORS[outcome]}>{wordsOf(outcome)}</Badge>,
    },
  ];
  return (
    <Panel
      title="Answers that would change"
      actions={
        found.length > 0 && (
          <SegmentedControl
            size="xs"
            aria-label="Outcome"
            value={outcome}
            onChange={choose}
            data={[{ value: 'ALL', label: 'All' }, ...filters]}
          />
        )
      }
    >
      <PagedTable
        label="Changed answers"
        query={query}
        columns={columns}
        empty={<Empty icon={Equal} title="The two agree on every answer" color="gray" />}
      />
    </Panel>
  );
}

function Subject({ change: { sourceId, item, element } }: { change: ChangeFragment }): ReactNode {
  const address = useAddress();
  if (!element) return <TextLink href={address(`/documents/${sourceId}`, { node: item })}>{item}</TextLink>;
  return (
    <>
      <TextLink href={address(`/forms/${sourceId}`, { field: element.id })}>{element.name ?? element.kind}</TextLink>
      <Text size="xs" c="dimmed" truncate>
        {nameOfForm(element.form)}
      </Text>
    </>
  );
}
