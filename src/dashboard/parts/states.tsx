import { Button, EmptyState, Skeleton, Stack, Text } from '@mantine/core';
import { CircleAlert, SearchX, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  color?: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, color, children }: EmptyProps): ReactNode {
  return (
    <EmptyState
      icon={<Icon />}
      title={title}
      description={children}
      color={color}
      variant="light"
      size="sm"
      px="md"
      py={48}
      m="auto"
      style={{ overflowWrap: 'anywhere' }}
    >
      {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
    </EmptyState>
  );
}

export function Missing({ what }: { what: string }): ReactNode {
  return (
    <Empty icon={SearchX} title={`There is no such ${what}`} color="gray">
      It may have been deleted, or the address may be mistyped.
    </Empty>
  );
}

export function Failure({ error, retry }: { error: Error; retry(): void }): ReactNode {
  const action = (
    <Button variant="default" onClick={retry}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title="This could not be loaded" color="red" action={action}>
        {error.message}
      </Empty>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <Stack p="lg" gap="md" role="status" aria-label="Loading" aria-busy>
      {['35%', '90%', '75%', '82%'].map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </Stack>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  children(data: Data): ReactNode;
}

/** A query's result, or else why there is none yet. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={() => void query.refetch()} /> : <Loading />;
}

/** An answer, which may be that there is none. */
export function OrNone({ text, none = 'None' }: { text: string | null | undefined; none?: string }): ReactNode {
  return (
    text ?? (
      <Text span inherit c="dimmed" fs="italic" fw={400} pr={2}>
        {none}
      </Text>
    )
  );
}
