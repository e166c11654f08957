import { Group, Text } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { CSSProperties, ReactNode, Ref } from 'react';
import classes from './parts.module.css';

interface ViewProps {
  title: string;
  summary?: ReactNode;
  actions?: ReactNode;
  /** Takes the whole window, and leaves scrolling to its panels. */
  filling?: boolean;
  children?: ReactNode;
}

/** What an address shows: a heading, and the rest below it. */
export function View({ title, summary, actions, filling, children }: ViewProps): ReactNode {
  useDocumentTitle(`${title} · formlex`);
  return (
    <div className={`${classes.view} ${filling ? classes.filling : ''}`}>
      <Group justify="space-between" gap="sm">
        <div className={classes.heading}>
          <h1 className={classes.title}>{title}</h1>
          <Text component="div" c="dimmed">
            {summary}
          </Text>
        </div>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </div>
  );
}

interface PanelProps {
  title?: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, actions, children }: PanelProps): ReactNode {
  return (
    <section className={classes.panel}>
      {title && (
        <PanelBar>
          <h2 className={classes.panelTitle}>{title}</h2>
          {actions}
        </PanelBar>
      )}
      {children}
    </section>
  );
}

export function PanelBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.panelBar}>{children}</div>;
}

interface ScrollerProps {
  label: string;
  maxHeight?: number | string;
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** An area that scrolls, by keyboard too. */
export function Scroller({ label, maxHeight, ref, children }: ScrollerProps): ReactNode {
  return (
    <div className={classes.scroller} style={{ maxHeight }} ref={ref} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

/** As many equal columns as fit. */
export function Columns({ narrowest, children }: { narrowest: number; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns} style={{ '--narrowest': `${narrowest}px` } as CSSProperties}>
      {children}
    </div>
  );
}

/** A wide panel with a narrow one beside it, or below it in a small window. */
export function Split({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes.split}>{children}</div>;
}
