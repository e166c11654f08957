import { Group, Text } from '@mantine/core';
import { Cog, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../client/use-connection.js';
import { useLiveUpdates } from '../client/use-live-updates.js';
import { BatchesDocument, BatchUpdatesDocument, type BatchFragment, type JobFragment } from '../generated/graphql.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { Meter } from '../parts/figures.js';
import { countOf, formatNumber } from '../parts/format.js';
import { Panel, View } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { useAddress } from '../shell/address.js';
import { BatchProgress } from './batch-progress.js';
import { isUnderWay, StateBadge } from './job-state.js';
import { CancelJobButton, nameOfJob, useJobs } from './jobs.js';

export default function ActivityView(): ReactNode {
  return (
    <View title="Activity" summary="What this server is working on, in every domain.">
      <Batches />
      <Jobs />
    </View>
  );
}

function Batches(): ReactNode {
  const address = useAddress();
  const query = useConnection(BatchesDocument, {}, ({ batches }) => batches);
  useLiveUpdates(BatchUpdatesDocument, {}, { refetch: query.refetch });
  const columns: Column<BatchFragment>[] = [
    {
      title: 'Batch',
      width: 240,
      cell: ({ id, total }) => <TextLink href={address(`/activity/${id}`)}>{countOf(total, 'page')}</TextLink>,
    },
    { title: 'State', width: 130, cell: ({ state }) => <StateBadge state={state} /> },
    { title: 'Progress', cell: (batch) => <BatchProgress batch={batch} /> },
    { title: 'Failed', width: 90, right: true, cell: ({ failed }) => formatNumber(failed) },
    { title: 'Queued', width: 150, right: true, cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
  ];
  const empty = (
    <Empty icon={Layers} title="No batch has been queued" color="gray">
      Extract several URLs or files at once to make one.
    </Empty>
  );
  return (
    <Panel title="Batches">
      <PagedTable label="Batches" query={query} columns={columns} empty={empty} />
    </Panel>
  );
}

function Jobs(): ReactNode {
  const address = useAddress();
  const outcomeOf = (job: JobFragment): ReactNode => {
    if (isUnderWay(job)) return <Meter share={job.progress} width={120} />;
    if (job.error) return <Text c="var(--poor)">{job.error}</Text>;
    return (
      job.modelVersion && <TextLink href={address(`/models/${job.modelVersion.id}`)}>{job.modelVersion.name}</TextLink>
    );
  };
  const columns: Column<JobFragment>[] = [
    { title: 'Job', width: 240, cell: nameOfJob },
    { title: 'State', width: 130, cell: ({ state }) => <StateBadge state={state} /> },
    { title: 'Domain', width: 150, cell: ({ domain }) => domain?.name },
    {
      title: 'Outcome',
      cell: (job) => (
        <Group justify="space-between">
          {outcomeOf(job)}
          <CancelJobButton job={job} />
        </Group>
      ),
    },
    { title: 'Queued', width: 150, right: true, cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
  ];
  const empty = (
    <Empty icon={Cog} title="No job has run" color="gray">
      Training, comparing and labelling again show here.
    </Empty>
  );
  return (
    <Panel title="Jobs">
      <PagedTable label="Jobs" query={useJobs()} columns={columns} empty={empty} />
    </Panel>
  );
}
