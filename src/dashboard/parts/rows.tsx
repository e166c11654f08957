import { Text, UnstyledButton } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import classes from './parts.module.css';
import { reveal } from './reveal.js';

export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={classes.rows} aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  title: ReactNode;
  note: ReactNode;
  badge?: ReactNode;
  current: boolean;
  onClick(): void;
  /** Shown below it while it is the current one. */
  children?: ReactNode;
}

/** An item of a list from which one is chosen. The current one is kept in sight. */
export function Row({ title, note, badge, current, onClick, children }: RowProps): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) reveal(item.current!);
  }, [current]);
  return (
    <li ref={item}>
      <UnstyledButton className={classes.row} aria-current={current} onClick={onClick}>
        <Text span flex={1} miw={0}>
          <Text span display="block" fw={550} truncate>
            {title}
          </Text>
          <Text span display="block" size="xs" c="dimmed" truncate>
            {note}
          </Text>
        </Text>
        {badge}
      </UnstyledButton>
      {current && children}
    </li>
  );
}

/** The item so many places from the current one, stopping at either end. With no current one, it is the first. */
export function stepFrom<Item extends { id: string }>(
  items: Item[],
  currentId: string | undefined,
  step: number,
): Item | undefined {
  const at = items.findIndex(({ id }) => id === currentId);
  return items[at < 0 ? 0 : at + step] ?? items[at];
}
