import { checkLimit } from '../common/limits.js';
import type { LabelledNode, TreeLabelling } from './label.js';
import type { LabelHabit } from './model.js';
import { textOf } from './text.js';

/** A labelled node, with the labelled nodes inside it. */
export interface Entry {
  source: LabelledNode;
  entries: Entry[];
  /** Its text, less what the examples showed to be no part of a value. Null if it has only the text of labelled nodes to give. */
  value: string | null;
}

/** The document with its unlabelled nodes taken out: the outermost labelled nodes. */
export function outlineOf({ document, nodes, habits }: TreeLabelling): Entry[] {
  const habitOf = new Map(habits.map((habit) => [habit.label, habit]));
  const outermost: Entry[] = [];
  const open: Entry[] = [];
  nodes.forEach((source, index) => {
    const { node, label } = source;
    while (open.length && open.at(-1)!.source.node.end <= node.index) open.pop();
    let next = index + 1;
    while (nodes[next]?.node.kind === 'attribute' && nodes[next]!.node.parent === node) next++;
    const holdsLabels = next < nodes.length && nodes[next]!.node.index < node.end;
    const hasOwnText = node.children.some((child) => child.kind === 'text' && /\S/.test(child.value));
    const value = holdsLabels && !hasOwnText ? null : trim(textOf(document, node), habitOf.get(label));
    const entry = { source, entries: [], value };
    (open.at(-1)?.entries ?? outermost).push(entry);
    checkLimit('recordDepth', open.push(entry));
  });
  return outermost;
}

function trim(text: string, habit: LabelHabit | undefined): string {
  const prefix = habit?.prefixes.find((affix) => text.startsWith(affix)) ?? '';
  const suffix = habit?.suffixes.find((affix) => text.endsWith(affix)) ?? '';
  return text.slice(prefix.length, text.length - suffix.length).trim() || text;
}
