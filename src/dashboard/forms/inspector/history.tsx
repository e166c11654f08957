import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { mutate, useAction } from '../../client/use-action.js';
import { useApi } from '../../client/use-api.js';
import { FieldHistoryDocument, UndoCorrectionsDocument } from '../../generated/graphql.js';
import { TimeAgo } from '../../parts/time-ago.js';
import { useCanEdit } from '../../shell/viewer.js';
import classes from './inspector.module.css';

export function History({ elementId }: { elementId: string }): ReactNode {
  const canEdit = useCanEdit();
  const corrections = useApi(FieldHistoryDocument, { id: elementId }).data?.element?.corrections ?? [];
  const undo = useAction((id: string) => mutate(UndoCorrectionsDocument, { ids: [id] }));
  if (corrections.length === 0) return null;
  return (
    <div>
      <h3 className={classes.heading}>Corrections</h3>
      {corrections.map(({ id, author, createdAt, undoneAt, values }) => (
        <Group key={id} justify="space-between" wrap="nowrap" py={2}>
          <Text size="xs" miw={0} style={{ overflowWrap: 'anywhere' }}>
            <Text span inherit td={undoneAt ? 'line-through' : undefined}>
              {describe(values)}
            </Text>{' '}
            <Text span inherit c="dimmed">
              {author}, <TimeAgo time={createdAt} />
            </Text>
          </Text>
          {canEdit && !undoneAt && (
            <Button variant="subtle" size="compact-xs" flex="none" onClick={() => undo.mutate(id)}>
              Take back
            </Button>
          )}
        </Group>
      ))}
    </div>
  );
}

function describe(values: { aspect: string; before: string | null; after: string | null }[]): string {
  const quoted = (text: string | null): string => (text === null ? 'none' : `“${text}”`);
  const changes = values.filter(({ before, after }) => before !== after);
  if (changes.length === 0) return `Confirmed the ${values.map(({ aspect }) => aspect.toLowerCase()).join(', ')}.`;
  return changes
    .map(
      ({ aspect, before, after }) => `Changed the ${aspect.toLowerCase()} from ${quoted(before)} to ${quoted(after)}.`,
    )
    .join(' ');
}
