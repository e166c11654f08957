import type { TreeDocument, TreeNode } from './node.js';

const CODE_TAGS = new Set(['script', 'style', 'noscript', 'iframe']);
const INLINE_TAGS = new Set(
  'a abbr b bdi bdo big cite code data del dfn em font i ins kbd label mark q s samp small span strong sub sup time tt u var wbr'.split(
    ' ',
  ),
);

export function collapseSpace(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** Whether an element holds source code, which is no part of the text around it. */
export function holdsCode({ format }: TreeDocument, node: TreeNode): boolean {
  return format === 'html' && node.kind === 'element' && CODE_TAGS.has(node.name);
}

/** A node's text as a person reads it: white space is collapsed, and the blocks and lines of HTML are set apart. */
export function textOf(document: TreeDocument, node: TreeNode): string {
  if (node.kind !== 'element') return collapseSpace(node.value);
  const blockEnds = new Set<number>();
  let text = '';
  for (let index = node.index + 1; index < node.end; index++) {
    const inner = document.nodes[index]!;
    const isBlock = document.format === 'html' && inner.kind === 'element' && !INLINE_TAGS.has(inner.name);
    if (isBlock || blockEnds.has(index)) text += ' ';
    if (isBlock) blockEnds.add(inner.end);
    if (inner.kind === 'text') text += inner.value;
    if (holdsCode(document, inner)) index = inner.end - 1;
  }
  return collapseSpace(text);
}
