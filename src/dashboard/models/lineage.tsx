import { Badge, SegmentedControl } from '@mantine/core';
import { GitBranch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../client/use-connection.js';
import { VersionSourcesDocument, type VersionQuery } from '../generated/graphql.js';
import { PagedTable } from '../parts/data-table.js';
import { Figure } from '../parts/figures.js';
import { formatNumber, wordsOf } from '../parts/format.js';
import { Columns, Panel } from '../parts/layout.js';
import { TextLink } from '../parts/links.js';
import { Empty } from '../parts/states.js';
import { useAddress, useChoice } from '../shell/address.js';

const ROLES = ['ALL', 'LEARNED', 'HELD_OUT', 'VOCABULARY'] as const;
const ROLE_COLORS = { LEARNED: 'indigo', HELD_OUT: 'teal', VOCABULARY: 'gray' };

export function Lineage({ version }: { version: NonNullable<VersionQuery['modelVersion']> }): ReactNode {
  const address = useAddress();
  const [role, choose] = useChoice('role', ROLES);
  const query = useConnection(
    VersionSourcesDocument,
    { id: version.id, role: role === 'ALL' ? null : role },
    ({ modelVersion }) => modelVersion?.sources,
  );
  const sources = version.kind === 'TREE' ? 'documents' : 'forms';
  const linkTo = (name: string | null, relative: { id: string } | null): ReactNode =>
    relative ? (
      <TextLink href={address(`/models/${relative.id}`, { tab: 'lineage' })}>{name}</TextLink>
    ) : (
      (name ?? 'None')
    );
  return (
    <>
      <Columns narrowest={220}>
        <Figure name="Parent" note="In production when this was trained">
          {linkTo(version.parentName, version.parent)}
        </Figure>
        <Figure name="Base" note="What its training started from">
          {linkTo(version.baseName, version.base)}
        </Figure>
        <Figure name={wordsOf(sources)} note={role === 'ALL' ? 'Learned from, or held out' : wordsOf(role)}>
          {formatNumber(query.data?.totalCount ?? 0)}
        </Figure>
      </Columns>
      <Panel
        title="What went into it"
        actions={
          <SegmentedControl
            size="xs"
            aria-label="Role"
            value={role}
            onChange={choose}
            data={ROLES.map((value) => ({ value, label: wordsOf(value) }))}
          />
        }
      >
        <PagedTable
          label="Sources"
          query={query}
          columns={[
            {
              title: 'Name',
              cell: ({ sourceId, name }) => (
                <TextLink href={address(`/${sources}/${sourceId}`)}>{name || 'Untitled'}</TextLink>
              ),
            },
            { title: 'Site', cell: ({ site }) => site },
            { title: 'Role', width: 130, cell: ({ role }) => <Badge color={ROLE_COLORS[role]}>{wordsOf(role)}</Badge> },
            { title: 'Corrections', width: 110, right: true, cell: ({ correctionIds }) => correctionIds.length },
          ]}
          empty={
            <Empty icon={GitBranch} title={`No ${sources} are on record`} color="gray">
              {version.origin !== 'TRAINED' && 'It was trained elsewhere.'}
            </Empty>
          }
        />
      </Panel>
    </>
  );
}
