import { describe, expect, test } from '@jest/globals';
import { nodesOf, useRegistry, WORDS } from './support.js';

const registry = useRegistry();
const { mutate, refusal } = registry;

function book(number: number) {
  const [title, author, year] = [
    `The ${WORDS[number % WORDS.length]} ${number}`,
    `Writer ${number}`,
    `${1950 + number}`,
  ];
  const text = `<book lang="en"><shelf>S${number}</shelf><name>${title}</name><by>${author}</by><date>${year}</date></book>`;
  return { text, record: { title, author, year } };
}

const valuesOf = (record: object) => Object.entries(record).map(([label, value]) => ({ label, value }));

async function add(domain: string, text: string, more = {}) {
  return (await mutate('addDocument', { domain, format: 'XML', text, ...more }, 'document { id }')).document.id;
}

async function labelling(id: string, selection = 'record') {
  return (await registry.server.query(`query ($id: ID!) { document(id: $id) { labelling { ${selection} } } }`, { id }))
    .document.labelling;
}

describe('stored documents', () => {
  test('examples train a version that passes the gate and labels new documents', async () => {
    for (let number = 0; number < 16; number++)
      await add('books', book(number).text, { source: 'shop', values: valuesOf(book(number).record) });
    const id = await add('books', book(40).text, { source: 'shop' });
    expect(await labelling(id, 'record modelVersion { name }')).toEqual({ record: {}, modelVersion: null });

    const rules = { forbidden: [{ left: 'year', right: 'title' }] };
    const version = await registry.train('books', { kind: 'TREE', rules }, 'classes metrics { name value }');
    expect(version.classes.toSorted()).toEqual(['author', 'title', 'year']);
    expect(version.metrics).toContainEqual({ name: 'f1', value: 1 });
    await mutate('promoteModelVersion', { modelVersionId: version.id });

    const served = await labelling(
      id,
      'record xml nodes(labelledOnly: true, last: 1) { totalCount edges { node { label confidence } } }',
    );
    expect(served.record).toEqual(book(40).record);
    expect(served.xml).toContain('<author>Writer 40</author>');
    expect(served.nodes.totalCount).toBe(3);
    expect(nodesOf(served.nodes)).toEqual([{ label: 'year', confidence: expect.any(Number) }]);

    const { labelDocument, pathMapping } = await registry.server.query(
      `query ($text: String) {
        labelDocument(domain: "books", format: XML, text: $text) { record }
        pathMapping(domain: "books", source: "shop") { path label }
      }`,
      { text: book(41).text },
    );
    expect(labelDocument.record).toEqual(book(41).record);
    expect(pathMapping).toContainEqual({ path: expect.stringContaining('/book/by'), label: 'author' });
  });

  test('the next version keeps the rules, and a comparison lists the nodes that change', async () => {
    for (let number = 50; number < 90; number++) {
      await add('books', book(number).text, { values: valuesOf({ ...book(number).record, shelf: `S${number}` }) });
    }
    const version = await registry.train('books', { kind: 'TREE' }, 'parameters { name value }');
    expect(version.parameters).toContainEqual({ name: 'rules', value: expect.stringContaining('"left":"year"') });
    const selection = 'comparison { changes(outcome: MENDED) { edges { node { item before after } } } }';
    const { comparison } = await registry.runJob('compareModelVersions', { toVersionId: version.id }, selection);
    expect(nodesOf(comparison.changes)).toContainEqual({
      item: expect.stringContaining('/shelf[1]'),
      before: null,
      after: 'shelf',
    });
  });

  test('a corrected node outranks the model until it is undone, and confirming keeps what is served', async () => {
    const documentId = await add('books', book(42).text);
    const labels = [{ xpath: '/book[1]/@lang', label: 'language' }];
    const { correction } = await mutate('annotateDocument', { documentId, labels }, 'correction { id }');
    expect((await labelling(documentId)).record).toEqual({ ...book(42).record, language: 'en' });
    expect((await registry.server.query('{ domain(name: "books") { nodeLabels } }')).domain.nodeLabels).toContain(
      'language',
    );

    const undone = await mutate('undoDocumentCorrection', { correctionId: correction.id }, 'correction { undoneBy }');
    expect(undone.correction.undoneBy).toBe('local');
    const confirmed = await mutate(
      'confirmDocument',
      { documentId },
      'correction { complete labels { label } }',
      'DocumentInput',
    );
    expect(confirmed.correction).toEqual({
      complete: true,
      labels: [{ label: 'title' }, { label: 'author' }, { label: 'year' }],
    });
  });

  test('text and bytes are read rightly whatever encoding they declare, and the same content is one document', async () => {
    const text = '<?xml version="1.0" encoding="ISO-8859-1"?><a><b>Café</b></a>';
    const labels = [{ xpath: '//b', label: '__proto__' }];
    const fromText = await add('notes', text, { labels });
    const fromBytes = await add('notes', text, {
      text: null,
      base64: Buffer.from(text, 'latin1').toString('base64'),
      labels,
    });
    for (const id of [fromText, fromBytes])
      expect(Object.entries((await labelling(id)).record)).toEqual([['__proto__', 'Café']]);
    expect(await add('notes', text)).toBe(fromText);

    await mutate('deleteDocument', { documentId: fromText }, '', 'DocumentInput');
    expect((await registry.server.query('{ documents(domain: "notes") { totalCount } }')).documents.totalCount).toBe(1);
  });

  test('ill-formed XML, an answer that names nothing and bad rules are refused, and store nothing', async () => {
    const input = { domain: 'refused', format: 'XML' };
    expect((await refusal('addDocument', { ...input, text: '<a>\n<b></a>' })).message).toMatch(/line 2/i);
    expect(
      (await refusal('addDocument', { ...input, text: '<a/>', labels: [{ xpath: '//z', label: 'z' }] })).message,
    ).toContain('//z');
    expect((await registry.server.query('{ domain(name: "refused") { name } }')).domain).toBeNull();
    expect((await refusal('trainModel', { domain: 'books', kind: 'TREE', rules: { feature: [] } })).message).toMatch(
      /rules.*feature/,
    );
  });
});
