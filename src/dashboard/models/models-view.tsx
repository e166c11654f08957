import { Button, FileButton, Group, Text } from '@mantine/core';
import { Boxes, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { DomainJobs } from '../activity/domain-jobs.js';
import { mutate, useAction } from '../client/use-action.js';
import { useApi } from '../client/use-api.js';
import { useConnection, type ListingQuery } from '../client/use-connection.js';
import { useLiveUpdates } from '../client/use-live-updates.js';
import {
  AliasMovesDocument,
  ImportVersionDocument,
  ModelDocument,
  VersionsDocument,
  type ModelKind,
  type VersionRowFragment,
} from '../generated/graphql.js';
import { PagedTable, type Column } from '../parts/data-table.js';
import { base64Of } from '../parts/file-drop.js';
import { wordsOf } from '../parts/format.js';
import { Columns, Panel, View } from '../parts/layout.js';
import { ButtonLink, TextLink } from '../parts/links.js';
import { Empty, Loaded } from '../parts/states.js';
import { Tabbed } from '../parts/tabbed.js';
import { TimeAgo } from '../parts/time-ago.js';
import { useAddress, useDomain } from '../shell/address.js';
import { useCanEdit } from '../shell/viewer.js';
import { AliasHistory } from './alias-history.js';
import { KIND_NAMES, TEACHERS, useKind } from './kinds.js';
import { MetricsPlot } from './metrics-plot.js';
import { formatMetric, metricOf, METRICS } from './metrics.js';
import { PromoteButton, RollBackButton } from './production-buttons.js';
import { TrainButton } from './train-button.js';
import { VersionBadges } from './version-badges.js';

export default function ModelsView(): ReactNode {
  const [domain, address] = [useDomain(), useAddress()];
  const kind = useKind();
  const production = useApi(ModelDocument, { domain, kind }).data?.model?.production;
  const versions = useConnection(VersionsDocument, { domain, kind }, ({ model }) => model?.versions);
  useLiveUpdates(AliasMovesDocument, { domain });
  const isOwn = production?.domain.name === domain;
  return (
    <View
      title="Models"
      summary={
        production ? (
          <>
            In production: <TextLink href={address(`/models/${production.id}`)}>{production.name}</TextLink>
          </>
        ) : (
          'Nothing is in production.'
        )
      }
      actions={
        <>
          <ImportButton />
          {isOwn && <RollBackButton version={production} />}
          <TrainButton kind={kind} />
        </>
      }
    >
      <Tabbed setting="kind" tabs={KIND_NAMES}>
        {() => (
          <>
            <DomainJobs />
            <Panel title="Versions">
              <VersionsTable query={versions} kind={kind} productionId={production?.id} />
            </Panel>
            <Columns narrowest={400}>
              <Panel title="Metrics on held-out data">
                <Loaded query={versions}>{({ nodes }) => <MetricsPlot versions={nodes} />}</Loaded>
              </Panel>
              <Panel title="History of aliases">
                <AliasHistory domain={domain} kind={kind} />
              </Panel>
            </Columns>
          </>
        )}
      </Tabbed>
    </View>
  );
}

interface VersionsTableProps {
  query: ListingQuery<VersionRowFragment>;
  kind: ModelKind;
  productionId: string | undefined;
}

function VersionsTable({ query, kind, productionId }: VersionsTableProps): ReactNode {
  const address = useAddress();
  const columns: Column<VersionRowFragment>[] = [
    {
      title: 'Version',
      cell: (version) => (
        <Group gap={8}>
          <TextLink href={address(`/models/${version.id}`)}>v{version.number}</TextLink>
          <VersionBadges version={version} />
        </Group>
      ),
    },
    { title: 'Algorithm', width: 100, cell: ({ algorithm }) => algorithm },
    {
      title: 'Parent',
      cell: ({ parentName, origin }) =>
        parentName ?? <Text c="dimmed">{origin === 'TRAINED' ? 'None' : wordsOf(origin)}</Text>,
    },
    ...METRICS.map(({ key, name }) => ({
      title: name,
      width: 88,
      right: true,
      cell: (version: VersionRowFragment) => formatMetric(metricOf(version, key)),
    })),
    { title: 'Made', width: 140, cell: ({ createdAt }) => <TimeAgo time={createdAt} /> },
    {
      title: 'Actions',
      width: 200,
      right: true,
      cell: (version) => (
        <Group gap={6} justify="end" mih={26}>
          {productionId && productionId !== version.id && (
            <ButtonLink
              size="compact-sm"
              fz="xs"
              href={address('/models/compare', { kind, from: productionId, to: version.id })}
            >
              Compare
            </ButtonLink>
          )}
          <PromoteButton version={version} size="compact-sm" fz="xs" variant="light" />
        </Group>
      ),
    },
  ];
  const empty = (
    <Empty icon={Boxes} title="This domain has no version of its own">
      Train one, and it learns from {TEACHERS[kind]}.
    </Empty>
  );
  return <PagedTable label="Versions" query={query} columns={columns} empty={empty} maxHeight={420} />;
}

function ImportButton(): ReactNode {
  const [domain, address] = [useDomain(), useAddress()];
  const [, navigate] = useLocation();
  const upload = useAction(async (file: File) => {
    const input = { domain, file: await base64Of(file) };
    const { modelVersion } = await mutate(ImportVersionDocument, { input }).catch((cause: Error) => {
      throw new Error(`${file.name} was not imported. ${cause.message}`, { cause });
    });
    navigate(address(`/models/${modelVersion?.id}`));
  });
  if (!useCanEdit()) return null;
  return (
    <FileButton key={upload.status} accept=".model" onChange={(file) => file && upload.mutate(file)}>
      {(props) => (
        <Button variant="default" leftSection={<Upload size={15} />} loading={upload.isPending} {...props}>
          Import
        </Button>
      )}
    </FileButton>
  );
}
