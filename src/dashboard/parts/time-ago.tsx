import type { ReactNode } from 'react';

const RELATIVE = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });
const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export function TimeAgo({ time }: { time: string }): ReactNode {
  const date = new Date(time);
  return (
    <time dateTime={time} title={date.toLocaleString()} style={{ whiteSpace: 'nowrap' }}>
      {describe(date)}
    </time>
  );
}

function describe(date: Date): string {
  const age = Date.now() - date.getTime();
  if (age < MINUTE) return 'just now';
  if (age < HOUR) return RELATIVE.format(-Math.floor(age / MINUTE), 'minute');
  if (age < DAY) return RELATIVE.format(-Math.floor(age / HOUR), 'hour');
  return date.toLocaleDateString('en', { dateStyle: 'medium' });
}
