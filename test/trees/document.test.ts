import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from '@jest/globals';
import { parseDocument } from '../../src/trees/document.js';
import { listNodes, nodeAt, pathOf } from '../../src/trees/paths.js';
import { textOf } from '../../src/trees/text.js';
import { selectNodes } from '../../src/trees/xpath.js';
import { scratchFolder } from '../support/scratch.js';

const xml = (content: string | Uint8Array) => parseDocument({ format: 'xml', content });
function textIn(content: string | Uint8Array) {
  const document = xml(content);
  return textOf(document, document.nodes[0]!);
}

it('reads namespaces, CDATA and entities, and counts blank texts in paths', () => {
  const document = xml(
    '<!DOCTYPE a [<!ENTITY e "E">]><a xmlns="urn:a" xmlns:p="urn:p" p:x="1"> <p:b/>x<![CDATA[<y>]]>&e;<c/></a>',
  );
  expect(listNodes(document).map(({ path, text }) => [path, text])).toEqual([
    ['/a[1]', null],
    ['/a[1]/@p:x', '1'],
    ['/a[1]/p:b[1]', null],
    ['/a[1]/text()[2]', 'x<y>E'],
    ['/a[1]/c[1]', null],
  ]);
  for (const node of document.nodes) {
    expect(nodeAt(document, pathOf(node))?.index).toBe(node.index);
    expect(selectNodes(document, pathOf(node)).map(({ index }) => index)).toEqual([node.index]);
  }
});

it.each([
  ['Latin-1', Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?><a>café</a>', 'latin1')],
  ['UTF-16', Buffer.from('\ufeff<?xml version="1.0" encoding="UTF-16"?><a>café</a>', 'utf16le')],
  ['UTF-8 with a BOM', Buffer.from('\ufeff<a>café</a>')],
])('decodes %s', (_, bytes) => expect(textIn(bytes)).toBe('café'));

it('never reads an external entity', () => {
  const url = pathToFileURL(join(scratchFolder({ 'other.txt': 'other' }), 'other.txt'));
  expect(textIn(`<!DOCTYPE a [<!ENTITY e SYSTEM "${url}">]><a>[&e;]</a>`)).toBe('[]');
});

it('bounds the expansion of entities', () => {
  const levels = Array.from({ length: 9 }, (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`).join('');
  expect(() => xml(`<!DOCTYPE a [<!ENTITY e0 "${'ha'.repeat(500)}">${levels}]><a>&e9;</a>`)).toThrow(
    /entity expansion/,
  );
});

it('gives the line and column of ill-formed XML', () => {
  expect(() => xml('<a>\n  <b></a>')).toThrow('Ill-formed XML at line 2, column 6');
});

it('parses HTML as a browser does, and refuses absurd nesting', () => {
  const page = parseDocument({ format: 'html', content: '<table><td>a<br>b<td>c' });
  expect(selectNodes(page, '/html/body/table/tbody/tr/td').map((cell) => textOf(page, cell))).toEqual(['a b', 'c']);
  expect(() => parseDocument({ format: 'html', content: '<span>'.repeat(11_000) })).toThrow('htmlDepth');
});
