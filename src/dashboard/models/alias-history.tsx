import { Badge, Box, Text, Timeline } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConnection } from '../client/use-connection.js';
import { AliasHistoryDocument, type ModelKind } from '../generated/graphql.js';
import { ShowMore } from '../parts/data-table.js';
import { wordsOf } from '../parts/format.js';
import { Scroller } from '../parts/layout.js';
import { Empty, Loaded } from '../parts/states.js';
import { TimeAgo } from '../parts/time-ago.js';
import { DEFAULT_DOMAIN } from '../shell/address.js';

export function AliasHistory({ domain, kind }: { domain: string; kind: ModelKind }): ReactNode {
  const query = useConnection(AliasHistoryDocument, { domain, kind }, ({ model }) => model?.aliasHistory);
  const nameOf = (alias: string, number: number | null): string => {
    if (number !== null) return `v${number}`;
    return alias === 'production' && domain !== DEFAULT_DOMAIN ? DEFAULT_DOMAIN : 'none';
  };
  return (
    <Loaded query={query}>
      {({ nodes: moves }) =>
        moves.length === 0 ? (
          <Empty icon={History} title="No alias has moved" color="gray">
            Each promotion and rollback is recorded here, with who made it.
          </Empty>
        ) : (
          <Scroller label="History of aliases" maxHeight={280}>
            <Timeline active={0} bulletSize={12} lineWidth={2} m="md" mt="lg">
              {moves.map(({ id, alias, fromNumber, toNumber, reason, note, actor, movedAt }) => (
                <Timeline.Item key={id}>
                  <Box mt={-4}>
                    <Text component="div" fw={550}>
                      {alias}: {nameOf(alias, fromNumber)} → {nameOf(alias, toNumber)}
                      <Badge ml="xs" color={reason === 'FORCED' ? 'yellow' : 'gray'}>
                        {wordsOf(reason)}
                      </Badge>
                    </Text>
                    <Text size="xs" c="dimmed" mt={2}>
                      {actor}, <TimeAgo time={movedAt} />. {note}
                    </Text>
                  </Box>
                </Timeline.Item>
              ))}
            </Timeline>
            <ShowMore query={query} />
          </Scroller>
        )
      }
    </Loaded>
  );
}
