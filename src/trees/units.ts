import type { TreeDesign } from './model.js';
import { isBlank, isField, type TreeDocument, type TreeNode } from './node.js';
import { collapseSpace, holdsCode } from './text.js';

/** Features read no more of a text than this. */
const TEXT_SAMPLE = 240;

/** What gets one label: a node, or in HTML a run of only children, such as `<li><a>text</a></li>`. */
export interface Unit {
  /** Outermost first. */
  nodes: TreeNode[];
  /** The one of `nodes` that carries the label. */
  target: TreeNode;
  /** Whether it holds a value of XML. */
  isField: boolean;
  index: number;
  parent: Unit | null;
  depth: number;
  /** The ordered ones. */
  children: Unit[];
  /** Its index among those; -1 for an attribute. */
  slot: number;
  /** The start of its text. */
  text: string;
  /** The length of all its text. */
  length: number;
}

/** An example's units that may have a label, and its answers. */
export interface LabelledUnits {
  units: Unit[];
  labels: ReadonlyMap<TreeNode, string | null>;
}

/** A document's units, in document order. Attributes are among them only if they may have labels. */
export function unitsOf(document: TreeDocument, { targets, mergeTo }: Pick<TreeDesign, 'targets' | 'mergeTo'>): Unit[] {
  const { nodes, format } = document;
  const merges = format === 'html' && mergeTo !== null;
  const { isKept, keptChildren } = keepNodes(document, merges, targets.includes('attribute'));
  const units: Unit[] = [];
  const unitOf = new Array<Unit>(nodes.length);
  for (const node of nodes) {
    if (!isKept[node.index]) continue;
    const parent = node.parent && unitOf[node.parent.index]!;
    const isOrdered = node.kind !== 'attribute';
    const text = node.kind === 'element' ? '' : collapseSpace(node.value);
    let unit: Unit;
    if (merges && parent && isOrdered && keptChildren[node.parent!.index] === 1) {
      (unit = parent).nodes.push(node);
      if (node.kind === 'element' || mergeTo === 'text') unit.target = node;
    } else {
      const depth = parent ? parent.depth + 1 : 0;
      unit = {
        nodes: [node],
        target: node,
        isField: isField(document, node),
        index: units.length,
        parent,
        depth,
        children: [],
        slot: -1,
        text: '',
        length: 0,
      };
      if (parent && isOrdered) unit.slot = parent.children.push(unit) - 1;
      units.push(unit);
    }
    unit.text = text.slice(0, TEXT_SAMPLE);
    unit.length = text.length;
    unitOf[node.index] = unit;
  }
  for (let index = units.length - 1; index >= 0; index--) gatherText(units[index]!);
  return units;
}

/** Blank texts are left out, and where units are merged, so are scripts and elements with nothing in them to label. */
function keepNodes(
  document: TreeDocument,
  merges: boolean,
  keepsAttributes: boolean,
): { isKept: Uint8Array; keptChildren: Int32Array } {
  const { nodes } = document;
  const isKept = new Uint8Array(nodes.length);
  const keptChildren = new Int32Array(nodes.length);
  for (let index = nodes.length - 1; index > 0; index--) {
    const node = nodes[index]!;
    const parent = node.parent!;
    if (node.kind === 'element') isKept[index]! |= Number(!merges);
    else if (node.kind === 'attribute') isKept[index] = Number(keepsAttributes);
    else isKept[index] = Number(!isBlank(node) && !(merges && holdsCode(document, parent)));
    isKept[parent.index]! |= isKept[index]!;
    if (node.kind !== 'attribute') keptChildren[parent.index]! += isKept[index]!;
  }
  isKept[0] = 1;
  return { isKept, keptChildren };
}

function gatherText(unit: Unit): void {
  for (const { text, length } of unit.children) {
    unit.length += length;
    if (text && unit.text.length < TEXT_SAMPLE)
      unit.text = unit.text ? `${unit.text} ${text}`.slice(0, TEXT_SAMPLE) : text;
  }
}
