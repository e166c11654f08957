import { Button, Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ListingQuery } from '../client/use-connection.js';
import { formatNumber } from './format.js';
import { Scroller } from './layout.js';
import { Loaded } from './states.js';

export interface Column<Row> {
  title: string;
  /** Columns without one share what is left. */
  width?: number;
  right?: boolean;
  cell(row: Row): ReactNode;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  maxHeight?: number;
}

const NARROWEST_COLUMN = 130;

export function DataTable<Row>({ label, columns, rows, maxHeight }: DataTableProps<Row> & { rows: Row[] }): ReactNode {
  const narrowest = columns.reduce((sum, { width = NARROWEST_COLUMN }) => sum + width, 0);
  return (
    <Scroller label={label} maxHeight={maxHeight}>
      <Table layout="fixed" miw={narrowest} highlightOnHover stickyHeader aria-label={label}>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ title, width, right }) => (
              <Table.Th key={title} w={width} ta={right ? 'right' : undefined}>
                {title}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={(row as { id?: string }).id ?? index}>
              {columns.map(({ title, right, cell }) => (
                <Table.Td
                  key={title}
                  ta={right ? 'right' : undefined}
                  style={{ overflowWrap: 'anywhere', fontVariantNumeric: right ? 'tabular-nums' : undefined }}
                >
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Scroller>
  );
}

interface PagedTableProps<Row> extends DataTableProps<Row> {
  query: ListingQuery<Row>;
  empty: ReactNode;
}

export function PagedTable<Row>({ query, empty, ...table }: PagedTableProps<Row>): ReactNode {
  return (
    <Loaded query={query}>
      {({ nodes }) =>
        nodes.length === 0 ? (
          empty
        ) : (
          <>
            <DataTable rows={nodes} {...table} />
            <ShowMore query={query} />
          </>
        )
      }
    </Loaded>
  );
}

export function ShowMore({ query }: { query: ListingQuery<unknown> }): ReactNode {
  if (!query.data || !query.hasNextPage) return null;
  const { nodes, totalCount } = query.data;
  return (
    <Group justify="space-between" px="md" py="xs" style={{ borderTop: '1px solid var(--line)' }}>
      <Text c="dimmed">
        {formatNumber(nodes.length)} {totalCount === undefined ? 'shown' : `of ${formatNumber(totalCount)}`}
      </Text>
      <Button variant="default" size="xs" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()}>
        Show more
      </Button>
    </Group>
  );
}
