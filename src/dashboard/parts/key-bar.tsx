import { Button, Kbd, Text } from '@mantine/core';
import { useHotkeys, type HotkeyItem } from '@mantine/hooks';
import type { ReactNode } from 'react';
import classes from './parts.module.css';

export interface Command {
  /** The first is the one that is shown. */
  keys: string[];
  /** One without a name has no button. */
  name?: string;
  /** Absent while it does not apply. */
  run: (() => void) | undefined | false;
}

/** Only these repeat while they are held, so that a long press answers for one field and no more. */
const MOVING_KEY = /^(j|k|Arrow.*)$/i;

/** A view's commands, by key and by button, and what the last one did. */
export function KeyBar({ commands, status }: { commands: Command[]; status?: string }): ReactNode {
  useHotkeys(commands.flatMap(hotkeysOf), []);
  return (
    <div className={classes.keyBar}>
      {commands.map(
        ({ keys: [key], name, run }) =>
          name && (
            <Button
              key={name}
              variant="subtle"
              color="gray"
              size="compact-sm"
              fz="xs"
              h={30}
              disabled={!run}
              onClick={() => run && run()}
              aria-keyshortcuts={key}
              leftSection={
                <Kbd size="xs" aria-hidden>
                  {key}
                </Kbd>
              }
            >
              {name}
            </Button>
          ),
      )}
      <Text role="status" size="xs" c="dimmed" flex="1 1 120px" ta="right" px="xs" truncate>
        {status}
      </Text>
    </div>
  );
}

function hotkeysOf({ keys, run }: Command): HotkeyItem[] {
  const onKey = (event: KeyboardEvent): void => {
    if (!run || belongsToControl(event)) return;
    event.preventDefault();
    if (!event.repeat || MOVING_KEY.test(event.key)) run();
  };
  return keys.map((key) => [key, onKey, { preventDefault: false }]);
}

/** Text boxes and dialogs take every key. Other controls take the arrows and Escape, but leave the letters. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const control = target as Element;
  return (
    control.closest(':read-write, [role=dialog]') !== null ||
    (key.length > 1 && control.matches('input, [role=slider], [role=tab]'))
  );
}
