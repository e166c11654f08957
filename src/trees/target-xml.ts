import { Document, serializeToWellFormedString, type Element } from 'slimdom';
import type { TreeLabelling } from './label.js';
import { outlineOf, type Entry } from './outline.js';

/** XML 1.0, §2.3, without the colon. */
const NAME_START = String.raw`A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff`;
const NOT_IN_NAME = new RegExp(String.raw`[^\u0300-\u036f${NAME_START}.\d\xb7-]`, 'gu');
const BAD_START = new RegExp(`^(?=[^${NAME_START}]|xmlns$)`, 'u');
/** XML 1.0, §2.2. HTML may hold others. */
const NOT_IN_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** The document in the target schema: an element for each labelled node, named by its label. Unless one holds all, the root is `record`. */
export function targetXmlOf(labelling: TreeLabelling): string {
  const target = new Document();
  function elementOf(label: string, value: string | null, entries: Entry[]): Element {
    const element = target.createElementNS(null, label.replace(NOT_IN_NAME, '_').replace(BAD_START, '_'));
    if (value) element.append(value.replace(NOT_IN_XML, '\ufffd'));
    for (const entry of entries) element.append(elementOf(entry.source.label, entry.value, entry.entries));
    return element;
  }
  const outline = outlineOf(labelling);
  const root = outline.length === 1 && outline[0]!.entries.length ? outline[0] : undefined;
  return serializeToWellFormedString(
    root ? elementOf(root.source.label, root.value, root.entries) : elementOf('record', null, outline),
  );
}
