import { createRequire } from 'node:module';
import type * as Fonto from 'fontoxpath';
import { InputError, messageOf } from '../common/errors.js';
import { checkLimit } from '../common/limits.js';
import { attributeOf, localNameOf, type TreeDocument, type TreeNode } from './node.js';

/** What fontoxpath reads of a node. That of the document has no `node`. */
interface View extends Fonto.Attr {
  node?: TreeNode;
  parent: View | null;
  attributes: View[];
  children: View[];
  /** Its index among its parent's children; NaN for an attribute, which has no siblings. */
  slot: number;
}

const NODE_TYPES = { element: 1, attribute: 2, text: 3, document: 9 };
const views = new WeakMap<TreeDocument, { top: View; namespaces: Map<string, string | null> }>();

/** Loaded when first needed: examples with positional paths and models with no features of the user's do without it. */
const engine = (): typeof Fonto => createRequire(import.meta.url)('fontoxpath');

/**
 * The nodes that an XPath 3.1 expression selects. A prefix means what it first means in the document, and a name
 * without one is in the namespace of the first element without one.
 */
export function selectNodes(document: TreeDocument, expression: string): TreeNode[] {
  if (!views.has(document)) views.set(document, viewOf(document));
  const { top, namespaces } = views.get(document)!;
  // A prefix that this document lacks selects nothing in it.
  const namespaceResolver = (prefix: string): string | null =>
    namespaces.get(prefix) ?? (prefix ? `urn:unused:${prefix}` : null);
  try {
    const options = { namespaceResolver, logger: { trace: () => {} } };
    const found = engine().evaluateXPathToNodes<View>(expression, top, countingFacade(), null, options);
    return found.flatMap((view) => view.node ?? []);
  } catch (cause) {
    const reason = /\b[A-Z]{4}\d{4}\b.*/.exec(messageOf(cause))?.[0].slice(0, 120) ?? messageOf(cause);
    throw new InputError(`The XPath ${expression} fails: ${reason}`, { cause });
  }
}

function viewOf({ nodes }: TreeDocument): { top: View; namespaces: Map<string, string | null> } {
  const blank = { name: '', nodeName: '', localName: '', prefix: null, namespaceURI: null, value: '', slot: NaN };
  const top: View = { ...blank, nodeType: NODE_TYPES.document, parent: null, attributes: [], children: [] };
  const namespaces = new Map<string, string | null>();
  const all: View[] = [];
  for (const node of nodes) {
    const { kind, name, namespace, value } = node;
    const parent = node.parent ? all[node.parent.index]! : top;
    const localName = namespace ? localNameOf(node) : name;
    const prefix = localName === name ? null : name.slice(0, name.indexOf(':'));
    const slot = kind === 'attribute' ? NaN : parent.children.length;
    const view = {
      nodeType: NODE_TYPES[kind],
      name,
      nodeName: name,
      localName,
      prefix,
      namespaceURI: namespace,
      value,
      node,
      parent,
      slot,
      attributes: [],
      children: [],
    };
    (kind === 'attribute' ? parent.attributes : parent.children).push(view);
    all.push(view);
    if ((prefix || kind === 'element') && !namespaces.has(prefix ?? '')) namespaces.set(prefix ?? '', namespace);
  }
  return { top, namespaces };
}

/** Stops an expression such as `//*[count(//*) > 0]`, whose time grows faster than the document. */
function countingFacade(): Fonto.IDomFacade {
  let steps = 0;
  function step<T>(result: T): T {
    checkLimit('xpathSteps', ++steps);
    return result;
  }
  return {
    getAllAttributes: (view: View) => step(view.attributes),
    getAttribute: (view: View, name) => attributeOf(view.node!, name) ?? null,
    getChildNodes: (view: View) => step(view.children),
    getData: (view: View) => view.value,
    getFirstChild: (view: View) => step(view.children[0] ?? null),
    getLastChild: (view: View) => step(view.children.at(-1) ?? null),
    getNextSibling: (view: View) => step(view.parent?.children[view.slot + 1] ?? null),
    getPreviousSibling: (view: View) => step(view.parent?.children[view.slot - 1] ?? null),
    getParentNode: (view: View) => step(view.parent),
  };
}
