import { Box, Code, Group, Text } from '@mantine/core';
import { GitCompareArrows, Network, Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestFile } from '../client/request.js';
import { useApi } from '../client/use-api.js';
import { VersionDocument, type AssessmentFragment, type VersionQuery } from '../generated/graphql.js';
import { DataTable, type Column } from '../parts/data-table.js';
import { Facts } from '../parts/facts.js';
import { Figure } from '../parts/figures.js';
import { formatNumber, wordsOf } from '../parts/format.js';
import { Columns, Panel, Scroller, View } from '../parts/layout.js';
import { ButtonLink, DownloadButton, TextLink } from '../parts/links.js';
import { Empty, Loaded, Missing } from '../parts/states.js';
import { Tabbed } from '../parts/tabbed.js';
import { TimeAgo } from '../parts/time-ago.js';
import { useAddress, useOwnDomain } from '../shell/address.js';
import { EditVersionButton } from './edit-version-button.js';
import { KIND_NAMES } from './kinds.js';
import { Lineage } from './lineage.js';
import { formatMetric, metricOf, METRICS } from './metrics.js';
import { PromoteButton } from './production-buttons.js';
import { VersionBadges } from './version-badges.js';
import { Vocabulary } from './vocabulary.js';

type Version = NonNullable<VersionQuery['modelVersion']>;
type Slice = AssessmentFragment['slices'][number];

const SLICE_COLUMNS: Column<Slice>[] = [
  { title: 'Answers about', cell: ({ name }) => name },
  { title: 'Judged', width: 84, right: true, cell: ({ answers }) => formatNumber(answers) },
  ...METRICS.map(({ key, name }) => ({
    title: name,
    width: 88,
    right: true,
    cell: (slice: Slice) => formatMetric(slice[key]),
  })),
];

export default function VersionView({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useApi(VersionDocument, { id })}>
      {({ modelVersion }) => (modelVersion ? <VersionDetails version={modelVersion} /> : <Missing what="version" />)}
    </Loaded>
  );
}

function VersionDetails({ version }: { version: Version }): ReactNode {
  const { id, name, kind, vocabulary } = version;
  const address = useAddress();
  useOwnDomain(version.domain.name);
  const tabs = {
    overview: 'Overview',
    lineage: 'Lineage',
    ...(vocabulary && { vocabulary: 'Vocabulary', tree: 'Decision tree' }),
  };
  return (
    <View
      title={name}
      summary={
        <Group gap={8}>
          <TextLink href={address('/models', { kind })}>{KIND_NAMES[kind]}</TextLink>
          <span>
            {wordsOf(version.origin)} <TimeAgo time={version.createdAt} /> by {version.createdBy}
          </span>
          <VersionBadges version={version} />
        </Group>
      }
      actions={
        <>
          <EditVersionButton version={version} />
          <DownloadButton content={() => requestFile(version.fileUrl)} fileName={`${name.replaceAll(' ', '-')}.model`}>
            Export
          </DownloadButton>
          <ButtonLink href={address('/models/compare', { kind, to: id })} leftSection={<GitCompareArrows size={15} />}>
            Compare
          </ButtonLink>
          <PromoteButton version={version} variant="filled" />
        </>
      }
    >
      <Tabbed setting="tab" tabs={tabs}>
        {(tab) =>
          ({
            overview: <Overview version={version} />,
            lineage: <Lineage version={version} />,
            vocabulary: vocabulary && <Vocabulary versionId={id} simpsonIndex={vocabulary.simpsonIndex} />,
            tree: <DecisionTree version={version} />,
          })[tab]
        }
      </Tabbed>
    </View>
  );
}

function Overview({ version }: { version: Version }): ReactNode {
  const { assessment } = version;
  const facts: [string, ReactNode][] = [
    ['Description', version.description],
    ['Algorithm', version.algorithm],
    ['Parameters', version.parameters.map(({ name, value }) => `${name}: ${value}`).join(', ')],
    ['Seed', version.seed],
    ['Tags', version.tags.map(({ key, value }) => `${key}: ${value}`).join(', ')],
    ['Gives', version.classes.join(', ')],
    ['Credit', version.credit],
    ['Checksum', <Code key="checksum">{version.checksum}</Code>],
  ];
  return (
    <>
      {assessment?.sufficient && (
        <Columns narrowest={160}>
          {METRICS.map(({ key, name }) => (
            <Figure key={key} name={name}>
              {formatMetric(metricOf(version, key))}
            </Figure>
          ))}
        </Columns>
      )}
      <Columns narrowest={480}>
        <Panel title="On held-out data">
          {assessment?.sufficient ? (
            <>
              <DataTable label="Metrics" rows={assessment.slices} columns={SLICE_COLUMNS} />
              <Text c="dimmed" p="md">
                {assessment.note}
              </Text>
            </>
          ) : (
            <Empty icon={Ruler} title="It has no figures" color="gray">
              {assessment?.note ?? 'It was not trained here. Compare it with another version to measure both.'}
            </Empty>
          )}
        </Panel>
        <Panel title="About">
          <Box p="md">
            <Facts facts={facts} />
          </Box>
        </Panel>
      </Columns>
    </>
  );
}

function DecisionTree({ version: { decisionTree, algorithm } }: { version: Version }): ReactNode {
  return (
    <Panel title="C4.5 decision tree">
      {decisionTree === null ? (
        <Empty icon={Network} title="It has no single tree" color="gray">
          The {algorithm} algorithm adds up many small trees. Train with labelex to get one that can be read.
        </Empty>
      ) : (
        <Scroller label="Decision tree" maxHeight="70vh">
          <Text component="pre" ff="monospace" size="xs" lh={1.6} p="md">
            {decisionTree}
          </Text>
        </Scroller>
      )}
    </Panel>
  );
}
