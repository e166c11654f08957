import { CloseButton, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobFragment } from '../generated/graphql.js';
import { formatPercent } from '../parts/format.js';
import { Panel } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { useAddress, useDomain, useSettings } from '../shell/address.js';
import { isUnderWay, StateBadge } from './job-state.js';
import { CancelJobButton, nameOfJob, useJobs } from './jobs.js';

/** Live progress of the domain's jobs, and the outcome of the one that the address names. */
export function DomainJobs(): ReactNode {
  const [settings, change] = useSettings();
  const jobs = useJobs(useDomain()).data?.nodes ?? [];
  return jobs
    .filter((job) => isUnderWay(job) || job.id === settings.get('job'))
    .map((job) => (
      <div key={job.id} role="status">
        <Panel>
          <Group px="md" py={10} mih={50} gap="sm">
            <Text fw={600}>{nameOfJob(job)}</Text>
            <StateBadge state={job.state} />
            {isUnderWay(job) ? (
              <>
                <Progress flex={1} value={job.progress * 100} aria-label={nameOfJob(job)} transitionDuration={400} />
                <Text w={36} ta="right" aria-hidden>
                  {formatPercent(job.progress)}
                </Text>
                <CancelJobButton job={job} />
              </>
            ) : (
              <>
                <Text flex={1}>{job.error ?? <Outcome job={job} />}</Text>
                <CloseButton aria-label="Dismiss" onClick={() => change({ job: null })} />
              </>
            )}
          </Group>
        </Panel>
      </div>
    ));
}

function Outcome({ job: { kind, modelVersion } }: { job: JobFragment }): ReactNode {
  const address = useAddress();
  if (kind !== 'TRAIN' || !modelVersion) return null;
  return (
    <>
      It made <TextLink href={address(`/models/${modelVersion.id}`)}>{modelVersion.name}</TextLink>.
    </>
  );
}
