import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { formlex, jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { labelsOf, nodesOf, sheet, useRegistry } from './support.js';

const registry = useRegistry();
const { mutate, refusal, extract } = registry;

const SERVED = 'correction { id } element { type { name } mapping { label group source confidence } }';

async function queue(domain: string, args = '') {
  const query = `{ reviewQueue(domain: "${domain}" ${args}) { edges { cursor node { copies confidence element { id name } } } } }`;
  return (await registry.server.query(query)).reviewQueue;
}

describe('corrections', () => {
  test('the latest of each aspect is served, and undoing one uncovers the one before', async () => {
    const form = await extract('undo', sheet(1));
    const { id: elementId, mapping } = form.elements[0];
    const first = await mutate(
      'annotateElement',
      { elementId, label: ' First\n try ', group: 'Cargo', type: 'mass' },
      SERVED,
    );
    expect(first.element).toEqual({
      type: { name: 'mass' },
      mapping: { label: 'First try', group: 'Cargo', source: 'CORRECTED', confidence: 1 },
    });
    const second = await mutate('annotateElement', { elementId, noLabel: true }, SERVED);
    expect(second.element.mapping).toMatchObject({ label: null, group: 'Cargo' });

    await mutate('undoCorrections', { correctionIds: [second.correction.id] });
    expect(labelsOf(await registry.form(form.id))[0]).toBe('First try');
    const history =
      'corrections { element { mapping { label source confidence } corrections { author undoneBy values { aspect before after } } } }';
    const [{ element }] = (await mutate('undoCorrections', { correctionIds: [first.correction.id] }, history))
      .corrections;
    expect(mapping).toMatchObject(element.mapping);
    expect(element.corrections).toHaveLength(2);
    expect(element.corrections[0]).toEqual({
      author: 'local',
      undoneBy: 'local',
      values: [{ aspect: 'LABEL', before: 'First try', after: null }],
    });
  });

  test('they survive a new rendering, and one that lacks the field', async () => {
    const { key, html, under } = sheet(2);
    const form = await extract('render', { key, html });
    await registry.correct(form, [under[0]!]);
    await extract('render', { key, html: html.replace(/<tr>.*?<\/tr>/, '') });
    const again = await extract('render', { key, html: `<h1>News</h1><div>${html}</div>` });
    expect(again.elements[0]).toMatchObject({ id: form.elements[0].id, mapping: { label: under[0] } });
  });

  test('confirming a form records what is served, once, and is undone at once', async () => {
    const form = await extract('confirm', sheet(3));
    const { corrections } = await mutate('confirmForm', { formId: form.id }, 'corrections { id }');
    expect(corrections).toHaveLength(7);
    expect(labelsOf(await registry.form(form.id))).toEqual(labelsOf(form));
    expect((await mutate('confirmForm', { formId: form.id }, 'corrections { id }')).corrections).toEqual([]);
    await mutate('undoCorrections', { correctionIds: corrections.map(({ id }: any) => id) });
    expect(await registry.form(form.id)).toEqual(form);
  });

  test('twenty at once on one element are all kept, and the last is served', async () => {
    const { id: elementId } = (await extract('race', sheet(4))).elements[0];
    await Promise.all(
      Array.from({ length: 20 }, (_, n) => mutate('annotateElement', { elementId, label: `Label ${n}` })),
    );
    const { node } = await registry.server.query(
      `{ node(id: "${elementId}") { ... on Element { mapping { label } corrections { values { after } } } } }`,
    );
    expect(node.corrections).toHaveLength(20);
    expect(node.mapping.label).toBe(node.corrections[0].values[0].after);
  });

  test('an empty or contradictory one is refused', async () => {
    const { id: elementId } = (await extract('refuse', sheet(5))).elements[0];
    for (const bad of [{}, { label: null }, { label: ' ' }, { label: 'A', noLabel: true }]) {
      expect((await refusal('annotateElement', { elementId, ...bad })).code).toBe('INVALID_INPUT');
    }
    expect((await refusal('annotateElement', { elementId: 'nonsense', label: 'A' })).code).toBe('NOT_FOUND');
  });
});

describe('the review queue', () => {
  test('lists a repeated field once, least sure first, and its cursors hold as fields are reviewed', async () => {
    for (const key of ['a', 'b', 'c']) await extract('queue', { key, html: sheet(6).html });
    const { edges } = await queue('queue');
    const items = nodesOf({ edges });
    expect(items.map((item) => item.copies)).toEqual(Array(7).fill(3));
    expect(items.map((item) => item.confidence)).toEqual(
      items.map((item) => item.confidence).toSorted((a, b) => a - b),
    );

    await mutate('confirmElement', { elementId: items[0].element.id, aspects: ['LABEL'] });
    expect(nodesOf(await queue('queue'))).toEqual(items.slice(1));
    expect(nodesOf(await queue('queue', `after: "${edges[1].cursor}"`))).toEqual(items.slice(2));
    expect(nodesOf(await queue('queue', 'kind: FIELD_TYPES')).map((item) => item.element.name)).toContain(
      items[0].element.name,
    );
  });
});

describe('gold', () => {
  const { html, under } = sheet(7);
  const field = (row: number) => ({ xpath: `/html/body/form/table/tbody/tr[${row + 1}]/td/input`, label: under[row] });
  const line = {
    page: 'pages/a.html',
    site: 'port.example',
    fields: [
      { ...field(0), group: '' },
      { ...field(1), type: 'mass' },
      { xpath: '/html/body/input', label: 'Gone' },
    ],
  };
  const folder = scratchFolder({ 'pages/a.html': html, 'gold.jsonl': `${JSON.stringify(line)}\n` });

  test('imported twice makes each correction once, and says what it could not place', async () => {
    const first = await registry.cli('import-gold', join(folder, 'gold.jsonl'), '--domain', 'gold');
    expect(first.stdout).toContain('Pages: 1. New corrections: 2.');
    expect(first.stderr).toMatch(/pages\/a\.html.*\/html\/body\/input/);
    expect((await registry.cli('import-gold', join(folder, 'gold.jsonl'), '--domain', 'gold')).stdout).toContain(
      'New corrections: 0.',
    );
  });

  test('exported is read by eval, and imports into another domain as it was', async () => {
    const out = join(folder, 'exported.jsonl.gz');
    await registry.cli('export-gold', '--domain', 'gold', '--out', out);
    expect(await formlex(['eval', out])).toMatchObject({ status: 0, stdout: expect.stringContaining(under[0]!) });

    await registry.cli('import-gold', out, '--domain', 'copy');
    const [original, copy] = await Promise.all(
      ['gold', 'copy'].map(async (domain) => jsonLines((await registry.cli('export-gold', '--domain', domain)).stdout)),
    );
    expect(original).toMatchObject([
      { site: 'port.example', fields: [{ label: under[0] }, { label: under[1], type: 'mass' }] },
    ]);
    expect(copy).toEqual(original);
  });

  test('candidates are exported with their features, and marked where the label is known', async () => {
    const out = join(folder, 'candidates.jsonl');
    await registry.cli('export-candidates', '--domain', 'gold', '--out', out);
    const fields = jsonLines(readFileSync(out, 'utf8'));
    expect(fields).toHaveLength(7);
    const right = fields[0].candidates.find((candidate: any) => candidate.right);
    expect(right.text).toBe(under[0]);
    expect(Object.keys(right.features).length).toBeGreaterThan(5);
    expect(fields[6].candidates.filter((candidate: any) => 'right' in candidate)).toEqual([]);
  });
});
