import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { CartesianGrid, Legend, Line, LineChart, Tooltip, XAxis, YAxis } from 'recharts';
import type { VersionRowFragment } from '../generated/graphql.js';
import { formatPercent } from '../parts/format.js';
import { Empty } from '../parts/states.js';
import { formatMetric, metricOf, METRICS } from './metrics.js';

const LINES = {
  f1: { stroke: 'var(--accent)', strokeWidth: 2.5 },
  precision: { stroke: 'var(--good)', strokeDasharray: '6 4' },
  recall: { stroke: 'var(--fair)', strokeDasharray: '2 3' },
};
const AXIS = { tick: { fill: 'var(--mantine-color-dimmed)', fontSize: 12 }, tickLine: false, axisLine: false };
const TOOLTIP = { background: 'var(--surface)', border: '1px solid var(--line)', borderRadius: 8 };

export function MetricsPlot({ versions }: { versions: VersionRowFragment[] }): ReactNode {
  const measured = versions.filter((version) => metricOf(version, 'f1') !== undefined).reverse();
  if (measured.length === 0) {
    return (
      <Empty icon={ChartLine} title="Nothing has been measured yet" color="gray">
        A version trained here is measured on data that it did not learn from, once there is enough of it.
      </Empty>
    );
  }
  const lowest = Math.min(...measured.flatMap((version) => METRICS.map(({ key }) => metricOf(version, key) ?? 1)));
  const step = [0.01, 0.025, 0.05, 0.1].find((size) => 1 - 4 * size < lowest) ?? 0.25;
  const ticks = [4, 3, 2, 1, 0].map((steps) => 1 - steps * step);
  return (
    <LineChart
      responsive
      data={measured}
      title="Metrics by version"
      margin={{ top: 20, right: 24, bottom: 8 }}
      style={{ width: '100%', height: 280 }}
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis {...AXIS} dataKey={({ number }: VersionRowFragment) => `v${number}`} padding={{ left: 30, right: 30 }} />
      <YAxis
        {...AXIS}
        width={64}
        domain={[ticks[0]!, 1]}
        ticks={ticks}
        tickFormatter={(share: number) => formatPercent(share, step === 0.025 ? 1 : 0)}
      />
      <Tooltip
        formatter={(value) => formatMetric(Number(value))}
        contentStyle={TOOLTIP}
        cursor={{ stroke: 'var(--line)' }}
      />
      <Legend iconType="plainline" />
      {METRICS.toReversed().map(({ key, name }) => (
        <Line
          key={key}
          name={name}
          dataKey={(version: VersionRowFragment) => metricOf(version, key)}
          dot={{ r: 3.5, fill: LINES[key].stroke, strokeWidth: 0 }}
          isAnimationActive={false}
          {...LINES[key]}
        />
      ))}
    </LineChart>
  );
}
