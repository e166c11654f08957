import { checkLimit } from '../common/limits.js';

export type TreeFormat = 'xml' | 'html';
export type NodeKind = 'element' | 'attribute' | 'text';

export interface TreeNode {
  kind: NodeKind;
  /** As written, with its prefix; empty for text. */
  name: string;
  namespace: string | null;
  /** The content of an attribute or a text; empty for an element. */
  value: string;
  /** Its place in the document's list. */
  index: number;
  /** The index that follows its last descendant. */
  end: number;
  /** Its number among its siblings of the same name, from 1. */
  position: number;
  parent: TreeNode | null;
  attributes: TreeNode[];
  children: TreeNode[];
  /** Kept by `pathOf` and `templateOf`, once they are asked. */
  path: string | null;
  template: string | null;
}

/** Elements, attributes and texts in document order, the root first. Blank texts are among them, and are never labelled. */
export interface TreeDocument {
  format: TreeFormat;
  nodes: TreeNode[];
}

/** Lists nodes in the order in which a parser meets them. */
export class NodeList {
  private readonly nodes: TreeNode[] = [];

  add(kind: NodeKind, name: string, namespace: string | null, value: string, parent: TreeNode | null): TreeNode {
    const index = this.nodes.length;
    checkLimit('documentNodes', index + 1);
    const node = {
      kind,
      name,
      namespace,
      value,
      index,
      end: index + 1,
      position: 1,
      parent,
      attributes: [],
      children: [],
      path: null,
      template: null,
    };
    (kind === 'attribute' ? parent?.attributes : parent?.children)?.push(node);
    this.nodes.push(node);
    return node;
  }

  finish(): TreeNode[] {
    for (let index = this.nodes.length - 1; index >= 0; index--) {
      const { parent, end, children } = this.nodes[index]!;
      if (parent) parent.end = Math.max(parent.end, end);
      if (children.length < 2) continue;
      const counts = new Map<string, number>();
      for (const child of children) counts.set(child.name, (child.position = (counts.get(child.name) ?? 0) + 1));
    }
    return this.nodes;
  }
}

export function isBlank({ kind, value }: TreeNode): boolean {
  return kind === 'text' && !/\S/.test(value);
}

export function localNameOf({ name }: TreeNode): string {
  return name.slice(name.indexOf(':') + 1);
}

export function attributeOf(node: TreeNode, name: string): string | undefined {
  return node.attributes.find((attribute) => attribute.name === name)?.value;
}

/** Whether a node of XML holds a value. One source keeps in an attribute what another keeps in an element. */
export function isField({ format }: TreeDocument, { kind, children }: TreeNode): boolean {
  const hasOwnText = !children.length || children.some((child) => child.kind === 'text' && !isBlank(child));
  return format === 'xml' && kind !== 'text' && (hasOwnText || children.every(isBlank));
}
