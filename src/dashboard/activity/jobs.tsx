import { Button } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { refreshAll } from '../client/query-client.js';
import { mutate, useAction } from '../client/use-action.js';
import { useConnection, type ListingQuery } from '../client/use-connection.js';
import { useLiveUpdates } from '../client/use-live-updates.js';
import { CancelJobDocument, JobsDocument, JobUpdatesDocument, type JobFragment } from '../generated/graphql.js';
import { wordsOf } from '../parts/format.js';
import { useCanEdit } from '../shell/viewer.js';
import { isUnderWay } from './job-state.js';

const JOB_NAMES = new Map([
  ['TRAIN', 'Training'],
  ['COMPARE', 'Comparing versions'],
  ['RELABEL', 'Labelling stored forms again'],
]);

export function nameOfJob({ kind }: JobFragment): string {
  return JOB_NAMES.get(kind) ?? wordsOf(kind);
}

/** The latest jobs, kept up to date. When one ends, the rest of the screen is read again too. */
export function useJobs(domain?: string): ListingQuery<JobFragment> {
  const query = useConnection(JobsDocument, { domain }, ({ jobs }) => jobs);
  useLiveUpdates(JobUpdatesDocument, {}, { refetch: query.refetch });
  const ended = query.data?.nodes.flatMap((job) => (isUnderWay(job) ? [] : job.id)).join();
  useDidUpdate(() => void refreshAll(), [ended]);
  return query;
}

export function CancelJobButton({ job }: { job: JobFragment }): ReactNode {
  const cancel = useAction(() => mutate(CancelJobDocument, { id: job.id }));
  if (!useCanEdit() || !isUnderWay(job)) return null;
  return (
    <Button variant="default" size="compact-sm" fz="xs" loading={cancel.isPending} onClick={() => cancel.mutate()}>
      Cancel
    </Button>
  );
}
