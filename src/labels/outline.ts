import { remember } from '../common/remember.js';
import type { PageState } from '../snapshot/types.js';

/** What a node is or lies within, as bits. */
export const WITHIN = {
  link: 1,
  button: 2,
  heading: 4,
  legend: 8,
  tableHeader: 16,
  label: 32,
  listItem: 64,
  navigation: 128,
  field: 256,
  help: 512,
  error: 1024,
} as const;

const BY_TAG_OR_ROLE = new Map<string, number>([
  ...['a', 'link'].map((name) => [name, WITHIN.link] as const),
  ...['button', 'tab'].map((name) => [name, WITHIN.button] as const),
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'heading'].map((name) => [name, WITHIN.heading] as const),
  ...['th', 'dt', 'columnheader', 'rowheader'].map((name) => [name, WITHIN.tableHeader] as const),
  ...['li', 'option', 'menuitem'].map((name) => [name, WITHIN.listItem] as const),
  ...['nav', 'navigation'].map((name) => [name, WITHIN.navigation] as const),
  ['legend', WITHIN.legend],
  ['label', WITHIN.label],
  ['alert', WITHIN.error],
]);
const HELP_CLASS = /help|hint|desc|note|tip\b|info|muted|instruction|example/i;
const ERROR_CLASS = /error|invalid|warning|alert|validation/i;

/** An element of the page, with what it holds. Ranges are of indexes into the state's texts and fields. */
export interface OutlineNode {
  parent: OutlineNode | undefined;
  tag: string;
  role: string | undefined;
  depth: number;
  within: number;
  firstText: number;
  lastText: number;
  firstField: number;
  fields: number;
}

/** The state's nodes, in their order. */
export function outlineOf({ nodes, texts, fields }: PageState): OutlineNode[] {
  const outline: OutlineNode[] = [];
  for (const { parent: index, tag, role } of nodes) {
    const parent = outline[index];
    const depth = parent ? parent.depth + 1 : 0;
    outline.push({
      parent,
      tag,
      role,
      depth,
      within: 0,
      firstText: Infinity,
      lastText: -1,
      firstField: Infinity,
      fields: 0,
    });
  }
  texts.forEach(({ node }, index) => {
    outline[node]!.firstText = Math.min(outline[node]!.firstText, index);
    outline[node]!.lastText = index;
  });
  fields.forEach(({ node }, index) => {
    outline[node]!.firstField = index;
    outline[node]!.fields = 1;
    outline[node]!.within = WITHIN.field;
  });
  for (const node of outline.toReversed()) {
    const { parent } = node;
    if (!parent) continue;
    parent.firstText = Math.min(parent.firstText, node.firstText);
    parent.lastText = Math.max(parent.lastText, node.lastText);
    parent.firstField = Math.min(parent.firstField, node.firstField);
    parent.fields += node.fields;
  }
  outline.forEach((node, index) => {
    node.within |= node.parent?.within ?? 0;
    // A link or a list item around a field is layout, and says nothing of the text inside it.
    if (node.fields > 0) node.within |= node.tag === 'label' ? WITHIN.label : 0;
    else node.within |= bitsOf(node, nodes[index]!.className);
  });
  return outline;
}

function bitsOf({ tag, role }: OutlineNode, className: string | undefined): number {
  const bits = (BY_TAG_OR_ROLE.get(tag) ?? 0) | (role ? (BY_TAG_OR_ROLE.get(role) ?? 0) : 0);
  return className ? bits | bitsOfClass(className) : bits;
}

const bitsOfClass = remember(
  (className) => (HELP_CLASS.test(className) ? WITHIN.help : 0) | (ERROR_CLASS.test(className) ? WITHIN.error : 0),
);

/** Where two nodes meet, and the child of that node on the way to each (the node itself, if it is the meeting point). */
export interface Meeting {
  common: OutlineNode;
  towardFirst: OutlineNode;
  towardSecond: OutlineNode;
}

export function meetingOf(first: OutlineNode, second: OutlineNode): Meeting {
  let towardFirst = first;
  let towardSecond = second;
  while (first !== second) {
    const climbsFirst = first.depth >= second.depth;
    const parent = climbsFirst ? first.parent : second.parent;
    if (!parent) break;
    if (climbsFirst) {
      towardFirst = first;
      first = parent;
    } else {
      towardSecond = second;
      second = parent;
    }
  }
  return { common: first, towardFirst, towardSecond };
}
