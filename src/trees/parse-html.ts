import { defaultTreeAdapter, parse, type DefaultTreeAdapterTypes } from 'parse5';
import { checkLimit } from '../common/limits.js';
import { NodeList, type TreeNode } from './node.js';

/** The tree that a browser builds. Nodes get no namespace, so that `//h1` finds a heading. */
export function parseHtml(text: string): TreeNode[] {
  // The HTML algorithm searches the open elements at most tags, so its time grows with the square of the depth.
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush: () => checkLimit('htmlDepth', ++depth),
    onItemPop: () => void depth--,
  };
  const list = new NodeList();
  const root = parse(text, { treeAdapter }).childNodes.find((node) => 'tagName' in node)!;
  const pending: DefaultTreeAdapterTypes.ChildNode[] = [root];
  const parents: (TreeNode | null)[] = [null];
  for (let source = pending.pop(); source; source = pending.pop()) {
    const parent = parents.pop()!;
    if ('value' in source) list.add('text', '', null, source.value, parent);
    if (!('tagName' in source)) continue;
    const element = list.add('element', source.tagName, null, '', parent);
    for (const { prefix, name, value } of source.attrs) {
      list.add('attribute', prefix ? `${prefix}:${name}` : name, null, value, element);
    }
    for (let i = source.childNodes.length - 1; i >= 0; i--) {
      pending.push(source.childNodes[i]!);
      parents.push(element);
    }
  }
  return list.finish();
}
