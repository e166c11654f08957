import { isBlank, type NodeKind, type TreeDocument, type TreeNode } from './node.js';
import { collapseSpace } from './text.js';

function stepOf({ kind, name }: TreeNode): string {
  return kind === 'attribute' ? `@${name}` : kind === 'text' ? 'text()' : name;
}

function positionalStepOf(node: TreeNode): string {
  return node.kind === 'attribute' ? stepOf(node) : `${stepOf(node)}[${node.position}]`;
}

/** Each path is built on its parent's, so that a deep tree's paths share their memory. */
function pathFinder(kept: 'path' | 'template', step: (node: TreeNode) => string): (node: TreeNode) => string {
  return (node) => {
    const missing: TreeNode[] = [];
    for (let at: TreeNode | null = node; at && at[kept] === null; at = at.parent) missing.push(at);
    for (let at = missing.pop(); at; at = missing.pop()) at[kept] = `${at.parent?.[kept] ?? ''}/${step(at)}`;
    return node[kept]!;
  };
}

/** The absolute, positional XPath: `/a[1]/b[2]`, `/a[1]/@x` or `/a[1]/text()[1]`. */
export const pathOf = pathFinder('path', positionalStepOf);

/** The path without positions, which names a column of a source: `/a/b`. */
export const templateOf = pathFinder('template', stepOf);

const stepsBelow = new WeakMap<TreeNode | TreeDocument, Map<string, TreeNode>>();

/** The node that has exactly this `pathOf`. */
export function nodeAt(document: TreeDocument, path: string): TreeNode | undefined {
  if (!path.startsWith('/')) return undefined;
  let node: TreeNode | undefined;
  for (const step of path.slice(1).split('/')) {
    const holder = node ?? document;
    if (!stepsBelow.has(holder)) {
      const below = node ? node.attributes.concat(node.children) : [document.nodes[0]!];
      stepsBelow.set(holder, new Map(below.map((child) => [positionalStepOf(child), child])));
    }
    node = stepsBelow.get(holder)!.get(step);
    if (!node) return undefined;
  }
  return node;
}

export interface ListedNode {
  path: string;
  parentPath: string | null;
  kind: NodeKind;
  name: string;
  /** The root's is 0. */
  depth: number;
  /** Null for an element: its texts are listed after it. */
  text: string | null;
}

/** The nodes that can have a label, in document order, for display. */
export function listNodes({ nodes }: TreeDocument): ListedNode[] {
  const depths = new Int32Array(nodes.length);
  return nodes.flatMap((node) => {
    const { kind, name, parent, index } = node;
    if (isBlank(node)) return [];
    const depth = (depths[index] = parent ? depths[parent.index]! + 1 : 0);
    const text = kind === 'element' ? null : collapseSpace(node.value);
    return { path: pathOf(node), parentPath: parent && pathOf(parent), kind, name, depth, text };
  });
}
