import { formatPercent } from '../parts/format.js';

export const METRICS = [
  { key: 'f1', name: 'F1' },
  { key: 'precision', name: 'Precision' },
  { key: 'recall', name: 'Recall' },
] as const;

type MetricKey = (typeof METRICS)[number]['key'];

export function metricOf(
  measured: { metrics: { name: string; value: number }[] } | null,
  key: MetricKey,
): number | undefined {
  return measured?.metrics.find(({ name }) => name === key)?.value;
}

export function formatMetric(value: number | null | undefined): string {
  return value == null ? '–' : formatPercent(value, 1);
}
