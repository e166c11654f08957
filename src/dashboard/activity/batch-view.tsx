import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { Layers, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { mutate, useAction } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import { useConnection } from '../client/use-connection.js';
import { useLiveUpdates } from '../client/use-live-updates.js';
import { largestOf } from '../forms/names.js';
import {
  BatchDocument,
  BatchPagesDocument,
  BatchUpdatesDocument,
  CancelBatchDocument,
  RetryBatchDocument,
  type BatchFragment,
  type BatchPageFragment,
} from '../generated/graphql.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { Figure } from '../parts/figures.js';
import { countOf, formatNumber, wordsOf } from '../parts/format.js';
import { Columns, Panel, View } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty, Loaded, Missing } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { addressOf, useChoice } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { BatchProgress } from './batch-progress.js';
import { isUnderWay, StateBadge } from './job-state.js';

const STATES = ['ALL', 'QUEUED', 'SUCCEEDED', 'FAILED'] as const;

const COLUMNS: Column<BatchPageFragment>[] = [
  { title: 'Page', cell: (item) => <PageName item={item} /> },
  { title: 'State', width: 130, cell: ({ state }) => <StateBadge state={state} /> },
  { title: 'Outcome', cell: outcomeOf },
];

export default function BatchView({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi(BatchDocument, { id })}>
      {({ batch }) => (batch ? <BatchDetails batch={batch} /> : <Missing what="batch" />)}
    </Loaded>
  );
}

function BatchDetails({ batch }: { batch: BatchFragment }): ReactNode {
  const { id, total, succeeded, failed, cancelled, pending } = batch;
  const [canEdit, running] = [useCanEdit(), isUnderWay(batch)];
  useLiveUpdates(BatchUpdatesDocument, { id }, { enabled: running });
  const [state, choose] = useChoice('state', STATES);
  const pages = useConnection(
    BatchPagesDocument,
    { id, state: state === 'ALL' ? null : state },
    (result) => result.batch?.pages,
  );
  const action = useAction(() => mutate(running ? CancelBatchDocument : RetryBatchDocument, { id }));
  return (
    <View
      title={`Batch of ${countOf(total, 'page')}`}
      summary={
        <Group gap={8} role="status">
          <StateBadge state={batch.state} />
          <span>
            Queued <TimeAgo time={batch.createdAt} />
          </span>
        </Group>
      }
      actions={
        canEdit &&
        (running || failed > 0) && (
          <Button
            variant="default"
            leftSection={!running && <RotateCw size={15} />}
            loading={action.isPending}
            onClick={() => action.mutate()}
          >
            {running ? 'Cancel' : 'Retry the failures'}
          </Button>
        )
      }
    >
      <BatchProgress batch={batch} />
      <Columns narrowest={140}>
        <Figure name="Extracted">{formatNumber(succeeded)}</Figure>
        <Figure name="Failed">{formatNumber(failed)}</Figure>
        {cancelled > 0 && <Figure name="Cancelled">{formatNumber(cancelled)}</Figure>}
        <Figure name="Waiting">{formatNumber(pending)}</Figure>
      </Columns>
      <Panel
        title="Pages"
        actions={
          <SegmentedControl
            size="xs"
            aria-label="State"
            value={state}
            onChange={choose}
            data={STATES.map((value) => ({ value, label: wordsOf(value) }))}
          />
        }
      >
        <PagedTable
          label="Pages"
          query={pages}
          columns={COLUMNS}
          empty={<Empty icon={Layers} title="No page is in this state" color="gray" />}
        />
      </Panel>
    </View>
  );
}

function PageName({ item: { position, url, key, fileName, domain, page } }: { item: BatchPageFragment }): ReactNode {
  const name = url ?? key ?? fileName ?? (page?.title || `Page ${position + 1}`);
  const form = largestOf(page?.forms ?? []);
  return form ? (
    <TextLink href={addressOf(`/forms/${form.id}`, { domain })}>{name}</TextLink>
  ) : (
    <Text truncate>{name}</Text>
  );
}

function outcomeOf({ error, page }: BatchPageFragment): ReactNode {
  if (!page) return error && <Text c="var(--poor)">{error}</Text>;
  const fields = page.forms.reduce((sum, { elementCount }) => sum + elementCount, 0);
  return `${countOf(page.forms.length, 'form')}, ${countOf(fields, 'field')}`;
}
