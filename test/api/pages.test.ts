import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { Renderer } from '../../src/render/renderer.js';
import { jsonLines } from '../support/cli.js';
import { serveOnLoopback } from '../support/http.js';
import { operation } from '../support/operations.js';
import { startServer, type TestServer } from '../support/server.js';

const field = (label: string, name: string) => `<p><label>${label} <input name="${name}"></label></p>`;
const form = (...fields: string[]) =>
  `<title>Trip</title><form name=trip action="/go">${fields.join('')}<button>Go</button></form>`;
const [FROM, TO, EMAIL] = [field('Leaving from', 'from'), field('Going to', 'to'), field('Email', 'email')];

const EXTRACT = `mutation ($input: ExtractPageInput!) { extractPage(input: $input) {
  outcome userErrors { code message } change { fields { kind name label aspects } }
  page { id url key fileName updatedAt states { pictureUrl texts { text } }
    forms { id action elementCount elements { id name mapping { label source } } } } } }`;

let server: TestServer;
let site: Awaited<ReturnType<typeof serveOnLoopback>>;
let answer = { status: 200, type: 'text/html', body: form(FROM, TO) };
let lastHeaders: Record<string, unknown> = {};

beforeAll(async () => {
  site = await serveOnLoopback(({ url, headers }, response) => {
    if (url === '/trip') lastHeaders = headers;
    response.writeHead(answer.status, { 'content-type': answer.type }).end(answer.body);
  });
  server = await startServer({ FORMLEX_ALLOW_HOSTS: new URL(site.url).host });
});
afterAll(() => Promise.all([server.close(), site.close()]));

const extract = async (input: object) => (await server.query(EXTRACT, { input })).extractPage;
const labelsOf = (page: any) =>
  page.forms.flatMap((each: any) => each.elements.map((element: any) => element.mapping.label));
const counts = async (name: string) =>
  (await server.query('query ($name: String!) { domain(name: $name) { pageCount formCount elementCount } }', { name }))
    .domain;

describe('extracting', () => {
  test('gives labels, candidates with features and the version that made them, and they outlast a crash', async () => {
    const html = '<form><table><tr><td>Author:<td><input name=a><tr><td>Title:<td><input name=t></table></form>';
    const { page } = (await server.query(operation('ExtractPage'), { input: { html, domain: 'books' } })).extractPage;
    expect(labelsOf(page)).toEqual(['Author', 'Title']);
    const [{ mapping, candidates }] = page.forms[0].elements;
    expect(mapping).toMatchObject({ source: 'MODEL', modelVersion: { number: 1 } });
    expect(candidates[0].text).toBe('Author');
    expect(candidates[0].features.length).toBeGreaterThan(3);

    await server.restart('SIGKILL');
    expect((await server.query(operation('FormMappings'), { id: page.forms[0].id })).form).toEqual(page.forms[0]);
  });

  test('an unchanged page adds nothing, even when it is sent many times at once', async () => {
    const results = await Promise.all([1, 2, 3, 4].map(() => extract({ html: form(FROM, TO), domain: 'same' })));
    expect(results.map(({ outcome }) => outcome).sort()).toEqual(['CREATED', 'UNCHANGED', 'UNCHANGED', 'UNCHANGED']);
    expect(results[3].page).toEqual(results[0].page);
    expect(await counts('same')).toEqual({ pageCount: 1, formCount: 1, elementCount: 2 });
  });

  test('a changed page keeps its ids, and reports its changes, also to subscribers', async () => {
    const where = { key: 'trip', domain: 'changes' };
    const changes = await server.subscribe(
      'subscription { pageChanged(domain: "changes") { fields { kind } page { key } } }',
    );
    const mapped = await server.subscribe('subscription { pageMapped(domain: "changes") { id } }');
    const before = (await extract({ ...where, html: form(FROM, TO) })).page;
    const { page, change } = await extract({ ...where, html: form(EMAIL, field('Departing from', 'from')) });
    expect([page.id, page.forms[0].id]).toEqual([before.id, before.forms[0].id]);
    expect(page.forms[0].elements[1].id).toBe(before.forms[0].elements[0].id);
    expect(change.fields).toEqual([
      { kind: 'ADDED', name: 'email', label: 'Email', aspects: [] },
      { kind: 'CHANGED', name: 'from', label: 'Departing from', aspects: ['label'] },
      { kind: 'REMOVED', name: 'to', label: 'Going to', aspects: [] },
    ]);
    expect((await changes.next()).data.pageChanged.fields).toHaveLength(3);
    expect((await mapped.next()).data.pageMapped.id).toBe(page.id);
    await Promise.all([changes.close(), mapped.close()]);
  });

  test('an element that is missing from one rendering comes back with its id and its correction', async () => {
    const where = { key: 'flaky', domain: 'flaky' };
    const elementId = (await extract({ ...where, html: form(FROM, TO) })).page.forms[0].elements[1].id;
    await server.query(operation('Correct'), { elementId, label: 'Destination' });
    expect((await extract({ ...where, html: '<p>Closed for repairs</p>' })).page.forms).toEqual([]);
    expect(await counts('flaky')).toEqual({ pageCount: 1, formCount: 0, elementCount: 0 });
    const { page } = await extract({ ...where, html: form(FROM, TO) });
    expect(page.forms[0].elements[1]).toMatchObject({
      id: elementId,
      mapping: { label: 'Destination', source: 'CORRECTED' },
    });
    expect(await counts('flaky')).toEqual({ pageCount: 1, formCount: 1, elementCount: 2 });
  });

  test("a URL is fetched with the caller's settings, and a failed fetch keeps the last good result", async () => {
    const url = `${site.url}/trip`;
    const settings = {
      headers: [{ name: 'x-token', value: 't' }],
      cookies: [{ name: 's', value: '1' }],
      userAgent: 'crawler',
    };
    const { page } = await extract({ url: url.replace('//', '//ann:hunter2@'), domain: 'site', ...settings });
    expect(page).toMatchObject({ url, forms: [{ action: `${site.url}/go` }] });
    expect(lastHeaders).toMatchObject({ 'x-token': 't', cookie: 's=1', 'user-agent': 'crawler' });

    answer = { status: 404, type: 'text/html', body: 'Gone' };
    expect(await extract({ url, domain: 'site' })).toMatchObject({ page: null, userErrors: [{ code: 'HTTP_ERROR' }] });
    answer = { status: 200, type: 'application/pdf', body: '%PDF-1.4' };
    expect((await extract({ url, domain: 'unmade' })).userErrors[0].code).toBe('NOT_HTML');
    expect(await counts('site')).toEqual({ pageCount: 1, formCount: 1, elementCount: 2 });
    expect(await counts('unmade')).toBeNull();
  });

  test('a loopback host that is not allowed is never asked', async () => {
    const other = await serveOnLoopback((_request, response) => response.end(form(FROM)));
    expect((await extract({ url: other.url })).userErrors[0].code).toBe('ADDRESS_BLOCKED');
    expect(other.requests).toEqual([]);
    await other.close();
  });

  test('an uploaded file is decoded by its declared encoding, and can have a picture', async () => {
    const base64 = Buffer.from(`<meta charset=windows-1252>${form(field('Prénom', 'p'))}`, 'latin1').toString('base64');
    const { page } = await extract({ file: { name: 'a.html', base64 }, pictures: true });
    expect([page.fileName, labelsOf(page), page.states[0].texts[0].text.trim()]).toEqual([
      'a.html',
      ['Prénom'],
      'Prénom',
    ]);
    const picture = Buffer.from(await (await server.fetch(page.states[0].pictureUrl)).arrayBuffer());
    expect(picture.toString('latin1', 8, 12)).toBe('WEBP');
  });

  test('a snapshot from another browser is labelled, with text that PostgreSQL would refuse', async () => {
    const renderer = new Renderer();
    const taken = await renderer.render({ html: form(FROM) }).finally(() => renderer.close());
    const snapshot = JSON.parse(JSON.stringify(taken).replaceAll('Trip', 'a\\u0000\\ud800\\\\u0000'));
    const ingest =
      'mutation ($input: IngestSnapshotInput!) { ingestSnapshot(input: $input) { page { title } userErrors { code } } }';
    expect((await server.query(ingest, { input: { snapshot } })).ingestSnapshot.page.title).toBe(
      'a\ufffd\ufffd\\u0000',
    );
    const refused = await server.query(ingest, { input: { snapshot: { ...snapshot, forms: [] } } });
    expect(refused.ingestSnapshot.userErrors).toEqual([{ code: 'INVALID_INPUT' }]);
  });

  test.each([
    [{}, 'exactly one of'],
    [{ html: '<form>', url: 'http://example.com' }, 'exactly one of'],
    [{ url: 'example.com' }, 'starts with http'],
    [{ html: '<form>', domain: ' padded' }, "can't be a domain's name"],
    [{ html: '<form>', key: '' }, '`key` may not be empty'],
    [{ html: '<form>', alias: 'staging' }, 'no LABELS version with the alias "staging"'],
    [{ html: '<form>', timeout: 1e9 }, 'pageMilliseconds'],
    [{ html: '<form>', locale: 'en_US' }, 'language tag'],
    [{ html: '<form>', headers: [{ name: 'a', value: 'b\r\nc: d' }] }, 'header'],
  ])('%j is refused', async (input, message) => {
    expect((await extract(input)).userErrors[0].message).toContain(message);
  });
});

describe('stored forms', () => {
  const ids: string[] = [];
  beforeAll(async () => {
    for (const label of ['Alpha', 'Beta', '100% wool', 'Email', 'Last']) {
      const html = form(field(label, label === 'Email' ? 'email' : 'x'));
      ids.push((await extract({ html, key: `=key ${ids.length}`, domain: 'shop' })).page.forms[0].id);
    }
  });
  const list = async (args: string, of = 'forms') => {
    const fields = 'totalCount edges { node { id } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor }';
    const { totalCount, edges, pageInfo } = (await server.query(`{ ${of}(domain: "shop", ${args}) { ${fields} } }`))[
      of
    ];
    return { totalCount, found: edges.map(({ node }: any) => ids.indexOf(node.id)), ...pageInfo };
  };

  test('are paged forwards and backwards', async () => {
    const first = await list('first: 2');
    expect(first).toMatchObject({ totalCount: 5, found: [0, 1], hasNextPage: true, hasPreviousPage: false });
    expect(await list(`first: 3, after: "${first.endCursor}"`)).toMatchObject({ found: [2, 3, 4], hasNextPage: false });
    const last = await list('last: 2');
    expect(last).toMatchObject({ found: [3, 4], hasPreviousPage: true });
    expect((await list(`last: 2, before: "${last.startCursor}"`)).found).toEqual([1, 2]);
    expect((await list(`newestFirst: true, first: 2, after: "${last.startCursor}"`)).found).toEqual([2, 1]);
  });

  test.each([
    ['label: "ALPHA"', [0]],
    ['label: "%"', [2]],
    ['label: "\\u0000"', []],
    ['type: "email", label: "mail"', [3]],
    ['text: "KEY 1"', [1]],
    ['url: "example"', []],
    ['maxConfidence: 0.01', []],
    ['minConfidence: 0.01, changedSince: "2020-01-01T00:00:00Z"', [0, 1, 2, 3, 4]],
    ['changedBefore: "2020-01-01T00:00:00Z"', []],
  ])('are filtered by %s, as are elements', async (filter, found) => {
    expect(await list(`filter: { ${filter} }`)).toMatchObject({ totalCount: found.length, found });
    expect((await list(`filter: { ${filter} }`, 'elements')).totalCount).toBe(found.length);
  });

  test('are found by `node`, and by the version that labelled them', async () => {
    const { node } = await server.query(
      `{ node(id: "${ids[0]}") { ... on Form { elements { mapping { modelVersion { id } } } } } }`,
    );
    expect((await list(`filter: { modelVersionId: "${node.elements[0].mapping.modelVersion.id}" }`)).totalCount).toBe(
      5,
    );
    expect(await server.query(`{ node(id: "nonsense") { id } page(id: "${ids[0]}") { id } }`)).toEqual({
      node: null,
      page: null,
    });
  });

  test('are exported as JSONL, and as CSV with no formula in it', async () => {
    const records = jsonLines(await (await server.fetch('/files/mappings.jsonl?domain=shop')).text());
    expect(records.map(({ formId }) => formId)).toEqual(ids);
    expect(records[4]).toMatchObject({
      domain: 'shop',
      key: '=key 4',
      name: 'x',
      label: 'Last',
      labelVersion: 'generic v1',
    });
    const csv = (await (await server.fetch('/files/mappings.csv?domain=shop')).text()).trimEnd().split('\n');
    expect([csv.length, csv[0]]).toEqual([6, Object.keys(records[0]).join()]);
    expect(csv[5]).toContain("'=key 4");
    expect((await server.fetch('/files/mappings.csv?domain=nowhere')).status).toBe(404);
  });

  test('go with their page, or their domain', async () => {
    const pageId = (await server.query(`{ form(id: "${ids[0]}") { page { id } } }`)).form.page.id;
    const remove = async (mutation: string) =>
      (await server.query(`mutation { it: ${mutation} { userErrors { code } } }`)).it.userErrors;
    expect(await remove(`deletePage(input: { pageId: "${pageId}" })`)).toEqual([]);
    expect(await remove(`deletePage(input: { pageId: "${pageId}" })`)).toEqual([{ code: 'NOT_FOUND' }]);
    expect(await counts('shop')).toEqual({ pageCount: 4, formCount: 4, elementCount: 4 });
    expect(await remove('deleteDomain(input: { domain: "generic" })')).toEqual([{ code: 'IN_USE' }]);
    expect(await remove('deleteDomain(input: { domain: "shop" })')).toEqual([]);
    expect([await counts('shop'), (await server.query(`{ form(id: "${ids[1]}") { id } }`)).form]).toEqual([null, null]);
  });
});
