import { Alert, Button, Group, Modal, Stack } from '@mantine/core';
import type { FormEvent, ReactNode } from 'react';
import { useAction } from '../client/use-action.js';

interface ActionDialogProps {
  title: string;
  /** What the button that does it says. */
  verb: string;
  danger?: boolean;
  disabled?: boolean;
  /** Gets the values of the dialog's named inputs. */
  act(values: Record<string, string | undefined>): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

/** Asks before doing something. It stays open to show why, if that is refused. */
export function ActionDialog({ title, verb, danger, disabled, act, onClose, children }: ActionDialogProps): ReactNode {
  const action = useAction(async (values: Record<string, string>) => act(values).then(onClose), { quiet: true });
  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    action.mutate(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
  return (
    <Modal opened title={title} onClose={onClose} size={480}>
      <form onSubmit={submit}>
        <Stack>
          {children}
          {action.error && <Alert color="red">{action.error.message}</Alert>}
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={onClose}>
              Cancel
            </Button>
            <Button type="submit" color={danger ? 'red' : undefined} loading={action.isPending} disabled={disabled}>
              {verb}
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
