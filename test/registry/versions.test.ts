import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { formlex, jsonLines } from '../support/cli.js';
import { scratchFolder } from '../support/scratch.js';
import { eventually } from '../support/server.js';
import { labelsOf, nodesOf, sheet, useRegistry } from './support.js';

const registry = useRegistry();
const { mutate, refusal, extract, train, model } = registry;
const folder = scratchFolder();

const SOURCES = 'sources { edges { node { role name sourceId correctionIds } } }';
const production = async (domain: string) => (await model(domain, 'production { name }')).production.name;
const promote = (version: any, force = false) => mutate('promoteModelVersion', { modelVersionId: version.id, force });
const rollback = (domain: string) => mutate('rollbackModel', { domain, kind: 'LABELS' });

/** A labelex model, which is small enough to import many times. */
let small: any;
const smallFile = join(folder, 'small.model');

beforeAll(async () => {
  for (const number of [0, 1]) await registry.correct(await extract('small', sheet(number)), sheet(number).under);
  const vocabulary = 'vocabulary { simpsonIndex terms { edges { node { stem frequency singletonFrequency } } } }';
  small = await train('small', { algorithm: 'labelex' }, `decisionTree baseName ${vocabulary}`);
  await registry.cli('export', '1', '--domain', 'small', '--out', smallFile);
});

async function importCopy(domain: string) {
  const file = readFileSync(smallFile).toString('base64');
  return (await mutate('importModelVersion', { domain, file }, 'modelVersion { id number checksum }')).modelVersion;
}

describe("a newcomer's first loop", () => {
  let form: any, version: any, correctionId: string;

  beforeAll(async () => {
    form = await extract('first', sheet(0));
    await extract('first', sheet(1));
    const input = { elementId: form.elements[0].id, label: sheet(0).under[0] };
    correctionId = (await mutate('annotateElement', input, 'correction { id }')).correction.id;
    version = await train(
      'first',
      { tags: [{ key: 'team', value: 'a' }] },
      `parent { name } metrics { name } assessment { note } ${SOURCES}`,
    );
  });

  test('one correction is learned from and named, and no figure is made up', () => {
    expect(version).toMatchObject({ number: 1, parent: { name: 'generic v1' }, metrics: [] });
    expect(version.assessment.note).toMatch(/^Too little data/);
    expect(nodesOf(version.sources)).toMatchObject([
      { role: 'LEARNED', name: 'sheet-0', sourceId: form.id, correctionIds: [correctionId] },
      { role: 'VOCABULARY', name: 'sheet-1', correctionIds: [] },
    ]);
  });

  test('promotion is refused with a reason, can be forced, and rolls back to generic', async () => {
    expect(await refusal('promoteModelVersion', { modelVersionId: version.id })).toEqual({
      code: 'TOO_LITTLE_DATA',
      message: expect.stringMatching(/confirm more whole forms.*force it/),
    });
    expect(await production('first')).toBe('generic v1');

    const moves = await registry.server.subscribe(
      'subscription { aliasMoved(domain: "first") { toNumber reason actor } }',
    );
    await promote(version, true);
    expect((await moves.next()).data.aliasMoved).toEqual({ toNumber: 1, reason: 'FORCED', actor: 'local' });
    await moves.close();
    expect((await extract('first', sheet(1))).elements[0].mapping.modelVersion.name).toBe('first v1');

    await rollback('first');
    expect(await production('first')).toBe('generic v1');
    for (const domain of ['first', 'generic']) {
      expect((await refusal('rollbackModel', { domain, kind: 'LABELS' })).code).toBe('NOTHING_TO_ROLL_BACK');
    }
  });

  test('two trainings at once get different numbers, and the same data and seed give the same checksum', async () => {
    await promote(version, true);
    const twins = await Promise.all([train('first'), train('first')]);
    expect(twins.map((twin) => twin.number).sort()).toEqual([2, 3]);
    expect(twins.map((twin) => twin.checksum)).toEqual([version.checksum, version.checksum]);
    await rollback('first');
  });

  test('a version that made stored mappings can be archived, and deleted only once they are made anew', async () => {
    const input = { modelVersionId: version.id };
    expect(await refusal('deleteModelVersion', input, 'ModelVersionInput')).toMatchObject({ code: 'VERSION_IN_USE' });
    await mutate('updateModelVersion', { ...input, archived: true, tags: [{ key: 'team', value: 'b' }] });
    expect((await refusal('promoteModelVersion', { ...input, force: true })).code).toBe('ARCHIVED');
    const found = await model(
      'first',
      'versions(archived: true, tag: { key: "team", value: "b" }) { edges { node { number } } }',
    );
    expect(nodesOf(found.versions)).toEqual([{ number: 1 }]);

    expect(await registry.runJob('relabelDomain', { domain: 'first' }, 'relabelledPages')).toEqual({
      relabelledPages: 1,
    });
    await mutate('deleteModelVersion', input, '', 'ModelVersionInput');
    expect((await model('first', 'version(number: 2) { parent { name } parentName }')).version).toEqual({
      parent: null,
      parentName: 'first v1',
    });
  });

  test('labelex gives a printed tree and a vocabulary, and takes no ranker for its base', () => {
    expect(small).toMatchObject({ decisionTree: expect.any(String), baseName: null });
    expect(small.vocabulary.simpsonIndex).toBeGreaterThan(0);
    expect(nodesOf(small.vocabulary.terms)).toContainEqual({ stem: 'carrier', frequency: 2, singletonFrequency: 2 });
  });

  test('a cancelled training leaves no version', async () => {
    const count = async () => (await model('first', 'versions { totalCount }')).versions.totalCount;
    const before = await count();
    const { job } = await mutate('trainModel', { domain: 'first', kind: 'LABELS' }, 'job { id }');
    await mutate('cancelJob', { jobId: job.id });
    await train('first');
    expect(await count()).toBe(before + 1);
  });

  test('what cannot be trained is refused at once', async () => {
    expect((await refusal('trainModel', { domain: 'frist', kind: 'LABELS' })).code).toBe('NOT_FOUND');
    expect((await refusal('trainModel', { domain: 'first', kind: 'FIELD_TYPES' })).message).toMatch(
      /Give some of its fields a type/,
    );
    expect((await refusal('trainModel', { domain: 'first', kind: 'LABELS', algorithm: 'svm' })).message).toMatch(
      /ranker or labelex/,
    );
  });
});

describe('aliases', () => {
  test('twenty promotions at once leave one production version and a true history', async () => {
    const versions = [];
    for (let count = 0; count < 20; count++) versions.push(await importCopy('race'));
    await promote(versions[0], true);
    await Promise.all([...versions.slice(1), versions[0]].map((version, index) => promote(version, index % 2 === 0)));

    const { aliases, aliasHistory } = await model(
      'race',
      'aliases { name version { number } } aliasHistory { edges { node { fromNumber toNumber movedAt } } }',
    );
    const moves = nodesOf(aliasHistory).reverse();
    expect(new Set(moves.map((move) => move.toNumber)).size).toBe(20);
    expect(moves.map((move) => move.fromNumber)).toEqual([null, ...moves.slice(0, -1).map((move) => move.toNumber)]);
    expect(aliases).toEqual([{ name: 'production', version: { number: moves.at(-1).toNumber } }]);
    expect((await model('race', `version(at: "${moves[7].movedAt}") { number }`)).version.number).toBe(
      moves[7].toNumber,
    );
  });

  test('rollbacks go back one promotion at a time, stepping over a deleted version', async () => {
    const versions = [
      await importCopy('back'),
      await importCopy('back'),
      await importCopy('back'),
      await importCopy('back'),
    ];
    for (const version of versions) await promote(version, true);
    await mutate('deleteModelVersion', { modelVersionId: versions[1].id }, '', 'ModelVersionInput');
    for (const name of ['back v3', 'back v1', 'generic v1']) {
      await rollback('back');
      expect(await production('back')).toBe(name);
    }
  });

  test('extraction can name an alias, and none but the gate moves production', async () => {
    const { id: modelVersionId } = await importCopy('staged');
    await mutate('setModelAlias', { modelVersionId, alias: 'staging' });
    const form = await extract('staged', sheet(2), { alias: 'staging' });
    expect(form.elements[0].mapping.modelVersion.name).toBe('staged v1');
    for (const alias of ['production', 'v2', 'Two words'])
      expect((await refusal('setModelAlias', { modelVersionId, alias })).code).toBe('INVALID_INPUT');
    await mutate('removeModelAlias', { domain: 'staged', kind: 'LABELS', alias: 'staging' });
    expect((await model('staged', 'aliases { name }')).aliases).toEqual([]);
  });
});

describe('labelling again', () => {
  test('gives what a fresh extraction would, whether or not the labels change, and keeps corrections', async () => {
    const login = {
      key: 'login',
      html: '<form><label>Email <input name=a></label><label>Password <input name=b type=password></label></form>',
    };
    const stored = [await extract('again', login), await extract('again', sheet(3)), await extract('again', sheet(4))];
    await registry.correct(stored[2], ['Mine']);
    await promote(await importCopy('again'), true);
    expect(await registry.runJob('relabelDomain', { domain: 'again' }, 'relabelledPages')).toEqual({
      relabelledPages: 3,
    });

    const answersOf = (form: any) => form.elements.map(({ type, mapping }: any) => ({ type, mapping }));
    for (const [index, { html }] of [login, sheet(3)].entries()) {
      const fresh = await extract('again', { key: `fresh-${index}`, html });
      expect(answersOf(await registry.form(stored[index].id))).toEqual(answersOf(fresh));
    }
    expect(labelsOf(await registry.form(stored[1].id))).not.toEqual(labelsOf(stored[1]));
    expect(labelsOf(await registry.form(stored[2].id))[0]).toBe('Mine');
  });
});

describe('model files', () => {
  test('an exported version is what --model reads, and a damaged one is refused', async () => {
    const [page, file] = [join(folder, 'page.html'), smallFile];
    writeFileSync(page, sheet(2).html);
    const [{ forms }] = jsonLines((await formlex(['extract', page, '--model', file, '--format', 'jsonl'])).stdout);
    const copy = await importCopy('file');
    expect(copy.checksum).toBe(small.checksum);
    await promote(copy, true);
    expect(forms[0].fields.map((field: any) => field.label)).toEqual(labelsOf(await extract('file', sheet(2))));

    const damaged = readFileSync(file).subarray(0, 200).toString('base64');
    expect(await refusal('importModelVersion', { domain: 'file', file: damaged })).toMatchObject({
      code: 'INVALID_INPUT',
    });
  });
});

describe('the gate', () => {
  const reviewed = (domain: string, side: 'left' | 'under', numbers: number[]) =>
    Promise.all(
      numbers.map(async (number) => registry.correct(await extract(domain, sheet(number)), sheet(number)[side])),
    );

  test('refuses a version that mends the corrected fields but breaks others, with both figures', async () => {
    await reviewed('gate', 'under', [10, 11]);
    const version = await train('gate');
    await reviewed('gate', 'left', [12, 13, 14]);

    const selection =
      'comparison { outcomes { outcome count } changes(outcome: BROKEN, first: 1) { edges { node { before wanted element { name } } } } }';
    const { comparison } = await registry.runJob('compareModelVersions', { toVersionId: version.id }, selection);
    const counts = Object.fromEntries(comparison.outcomes.map(({ outcome, count }: any) => [outcome, count]));
    expect(counts.MENDED).toBeGreaterThan(7);
    expect(counts.BROKEN).toBeGreaterThan(0);
    expect(nodesOf(comparison.changes)[0].wanted).toMatch(/^Box/);

    expect(await refusal('promoteModelVersion', { modelVersionId: version.id })).toEqual({
      code: 'WORSE_THAN_PRODUCTION',
      message: expect.stringMatching(
        /F1 \d+\.\d against \d+\.\d for production \(generic v1\), on 21 fields in 3 forms/,
      ),
    });
  });

  test('leaves out the forms that production learned from, even through an exported copy', async () => {
    await reviewed('fair', 'under', [20, 21, 22]);
    const own = await train('fair');
    await registry.cli('export', `${own.number}`, '--domain', 'fair', '--out', join(folder, 'fair.model'));
    await registry.cli('import', join(folder, 'fair.model'));
    await registry.cli('promote', '2', '--domain', 'fair', '--force');
    const { gate } = await registry.server.query(
      `{ gate(modelVersionId: "${(await importCopy('fair')).id}") { refusal message } }`,
    );
    expect(gate).toEqual({
      refusal: 'TOO_LITTLE_DATA',
      message: expect.stringMatching(/learned from [23] other forms/),
    });
  });

  test('judges by hidden declared labels where nobody has reviewed anything', async () => {
    for (let number = 30; number < 38; number++) {
      const { key, under } = sheet(number);
      const rows = under.map(
        (label, row) => `<p><label for="i${row}">${label} ${number}</label> <input id="i${row}" name="n${row}"></p>`,
      );
      await extract('declared', { key, html: `<form>${rows.join('')}</form>` });
    }
    const version = await train('declared', {}, 'metrics { name value }');
    expect(version.metrics).toContainEqual({ name: 'label/text.f1', value: 1 });
    await promote(version);
  });
});

describe('field types', () => {
  test("a domain's own types are learned, gated, and given to its stored forms", async () => {
    const trip = (number: number) => {
      const rows = ['From', 'To', 'Cabin', 'Loyalty number'].map(
        (label, row) => `<p><label>${label} <input name="q${number}${row}"></label></p>`,
      );
      return { key: `trip-${number}`, html: `<form>${rows.join('')}</form>` };
    };
    const types = ['origin', 'destination', 'cabin', 'loyalty'];
    for (let number = 0; number < 16; number++) {
      const { elements } = await extract('air', trip(number));
      await Promise.all(types.map((type, row) => mutate('annotateElement', { elementId: elements[row].id, type })));
    }
    const unseen = await extract('air', trip(99));
    const version = await train('air', { kind: 'FIELD_TYPES' });
    await mutate('promoteModelVersion', { modelVersionId: version.id, relabel: true });
    await eventually(async () => (await registry.form(unseen.id)).elements[0].type?.name === 'origin');
    expect((await registry.form(unseen.id)).elements.map((element: any) => element.type.name)).toEqual(types);
    expect((await registry.server.query('{ domain(name: "air") { fieldTypes } }')).domain.fieldTypes).toEqual(
      expect.arrayContaining([...types, 'email']),
    );
  });
});
