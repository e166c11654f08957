import { countBy, getOrInsert, groupBy } from '../common/collections.js';
import type { TreeExample } from './examples.js';
import type { LabelHabit } from './model.js';
import { isField } from './node.js';
import { rivalFields } from './revise/counts.js';
import { labelsWithLookalikes } from './revise/lists.js';
import { textOf } from './text.js';
import type { LabelledUnits } from './units.js';

/** How often the examples use each label, and what they cut from its values. */
export function habitsOf(examples: readonly TreeExample[], pages: LabelledUnits[], labels: string[]): LabelHabit[] {
  const tallies = examples.map(({ labels, partial }) => ({
    partial,
    counts: countBy(labels.values(), (label) => label),
  }));
  const cuts = examples.flatMap(({ document, excerpts, labels }) =>
    Array.from(excerpts, ([node, value]) => {
      const text = textOf(document, node);
      const at = text.indexOf(value);
      return {
        label: labels.get(node),
        prefix: text.slice(0, at).trim(),
        suffix: text.slice(at + value.length).trim(),
      };
    }),
  );
  const cutsByLabel = groupBy(cuts, ({ label }) => label);
  const lists = new Set(examples.flatMap(repeatedLabels));
  const withLookalikes = new Set(pages.flatMap(labelsWithLookalikes));
  const uses = examples.flatMap(({ document, labels }) =>
    rivalFields(
      document.nodes.filter((node) => isField(document, node)),
      (node) => node,
    ).flatMap((fields) => [...countBy(fields, (field) => labels.get(field))]),
  );
  const usesByLabel = groupBy(uses, ([label]) => label);
  return labels.map((label) => {
    const complete = tallies
      .filter(({ partial }) => !partial)
      .map(({ counts }) => counts.get(label) ?? 0)
      .sort((a, b) => a - b);
    const logs = complete.filter(Boolean).map(Math.log);
    const most = tallies.reduce((most, { counts }) => Math.max(most, counts.get(label) ?? 0), 0);
    const affixes = (side: 'prefix' | 'suffix'): string[] =>
      [...new Set(cutsByLabel.get(label)?.map((cut) => cut[side]))].filter(Boolean).sort((a, b) => b.length - a.length);
    const inRecords = usesByLabel.get(label) ?? [];
    const sharing = inRecords.filter(([, fields]) => fields > 1).length / (inRecords.length || 1);
    return {
      label,
      sharing,
      fewest: complete[0] ?? 0,
      most,
      usual: Math.exp(logs.reduce((sum, log) => sum + log, 0) / (logs.length || 1)),
      hasLookalikes: !pages.length || withLookalikes.has(label),
      isList: lists.has(label),
      prefixes: affixes('prefix'),
      suffixes: affixes('suffix'),
    };
  });
}

/** The labels that occur twice under one labelled node, or twice under none. */
function repeatedLabels({ document, labels }: TreeExample): string[] {
  const holders = new Int32Array(document.nodes.length).fill(-1);
  const seen = new Map<number, Set<string>>();
  const repeated = new Set<string>();
  for (const node of document.nodes) {
    const { parent, index } = node;
    if (parent) holders[index] = labels.get(parent) ? parent.index : holders[parent.index]!;
    const label = labels.get(node);
    if (!label) continue;
    const beside = getOrInsert(seen, holders[index]!, () => new Set<string>());
    (beside.has(label) ? repeated : beside).add(label);
  }
  return [...repeated];
}
