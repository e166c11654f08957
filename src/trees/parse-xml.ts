import { parseXmlDocument, Element, Text, type Node } from 'slimdom';
import { InputError, messageOf } from '../common/errors.js';
import { NodeList, type TreeNode } from './node.js';

const XMLNS = 'http://www.w3.org/2000/xmlns/';

/** Past a million characters, entities may make a document no more than this many times longer. */
const ENTITY_BOUNDS = { entityExpansionThreshold: 2 ** 20, entityExpansionMaxAmplification: 4 };

/** As in XPath, CDATA is one with the text around it, and a namespace declaration is no attribute. */
export function parseXml(text: string): TreeNode[] {
  const list = new NodeList();
  const pending: [Node, TreeNode | null][] = [[parseRoot(text), null]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [source, parent] = next;
    let sibling = source.nextSibling;
    if (source instanceof Text) {
      let value = source.data;
      for (; sibling instanceof Text; sibling = sibling.nextSibling) value += sibling.data;
      if (value) list.add('text', '', null, value, parent);
    }
    if (sibling && parent) pending.push([sibling, parent]);
    if (!(source instanceof Element)) continue;
    const element = list.add('element', source.nodeName, source.namespaceURI, '', parent);
    for (const { name, namespaceURI, value } of source.attributes) {
      if (namespaceURI !== XMLNS) list.add('attribute', name, namespaceURI, value, element);
    }
    if (source.firstChild) pending.push([source.firstChild, element]);
  }
  return list.finish();
}

/** slimdom has no way to read a file or a URL: an external entity stands for nothing. */
function parseRoot(text: string): Element {
  try {
    return parseXmlDocument(text, ENTITY_BOUNDS).documentElement!;
  } catch (cause) {
    const [reason, place = ''] = messageOf(cause).split('\n');
    const [, line, column] = /^At line (\d+), character (\d+)/.exec(place) ?? [];
    throw new InputError(`Ill-formed XML${line ? ` at line ${line}, column ${column}` : ''}: ${reason}.`, { cause });
  }
}
