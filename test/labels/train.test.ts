import { beforeAll, expect, test } from '@jest/globals';
import { seededRandom } from '../../src/common/random.js';
import { explainCandidates } from '../../src/labels/explain.js';
import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { describeLabelModel, labelModelSchema } from '../../src/labels/model.js';
import { trainLabels } from '../../src/labels/train.js';
import { LABEL_ALGORITHMS, type Example } from '../../src/labels/types.js';
import { damageJson } from '../support/damage.js';
import { exampleOf, labelsOf, render, shipped } from './support.js';

const WORDS =
  'Harbour Cargo Berth Draught Tonnage Flag Pilot Agent Crane Ballast Anchor Tide Mast Keel Cabin Deck Hull Rudder Radar Winch Galley Hatch Buoy Chart'.split(
    ' ',
  );
const captionsOf = (form: number) => [0, 1, 2, 3].map((field) => WORDS[(4 * form + field) % WORDS.length]!);
const formOf = (form: number, row: (caption: string, name: string) => string) =>
  `<h2>Port call ${form}</h2><form>${captionsOf(form)
    .map((caption, field) => row(caption, `f${field}`))
    .join('')}</form>`;

const declared = (caption: string, name: string) =>
  `<p><label for=${name}>${caption}</label> <input id=${name} name=${name}>`;
const plain = (caption: string, name: string) => `<p>${caption} <input name=${name}>`;
/** A bold code stands where a caption usually does. */
const codeBefore = (caption: string, name: string) =>
  `<p><b>Section ${WORDS[caption.length]}:</b> <input name=${name}> <small>${caption}</small>`;
const noteAbove = (caption: string, name: string) =>
  `<div style="margin:20px 0"><div>Office ${WORDS[caption.length]}</div><input name=${name}><div>${caption}</div></div>`;

let linked: Example[];
beforeAll(async () => {
  linked = await Promise.all(
    [0, 1, 2, 3, 4].map((form) => exampleOf(formOf(form, declared), [], `site${form}.example`)),
  );
});

test.each(LABEL_ALGORITHMS)('%s learns from declared labels alone, the same each time', async (algorithm) => {
  const progress: number[] = [];
  const model = trainLabels(linked, { algorithm, onProgress: (fraction) => progress.push(fraction) });
  expect(labelsOf(await render(formOf(5, plain)), model)).toEqual(captionsOf(5));
  expect(labelModelSchema.parse(JSON.parse(JSON.stringify(trainLabels(linked, { algorithm }))))).toEqual(model);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});

test.each([
  ['after', codeBefore],
  ['under', noteAbove],
])('three corrected forms teach that the caption comes %s the box', async (_, row) => {
  const corrected = await Promise.all(
    [0, 1, 2].map((form) =>
      exampleOf(
        formOf(form, row),
        captionsOf(form).map((label) => ({ label })),
      ),
    ),
  );
  const unseen = await render(formOf(4, row));
  const model = trainLabels(corrected, { base: shipped });
  expect(labelsOf(unseen)).not.toEqual(captionsOf(4));
  expect(labelsOf(unseen, model)).toEqual(captionsOf(4));
  expect(labelsOf(await render(formOf(5, plain)), model)).toEqual(captionsOf(5));
});

test('forms with no known label add to the vocabulary, and a repeated form counts once', async () => {
  const search = await exampleOf('<form><p>Departure city <input name=a><p>City <input name=b></form>');
  const { vocabulary } = trainLabels([search, search, { ...search, site: 'other.example' }], { base: shipped });
  expect(vocabulary).toEqual({
    terms: [
      { stem: 'citi', frequency: 4, singletonFrequency: 2 },
      { stem: 'departur', frequency: 2, singletonFrequency: 0 },
    ],
    simpsonIndex: 0.5,
  });
});

test('only the forms that count teach', () => {
  expect(() => trainLabels(linked.map((example) => ({ ...example, forms: [] })))).toThrow(/No field has a known label/);
});

test("LabelEx prints its tree and explains by the paper's seven features", () => {
  const model = trainLabels(linked, { algorithm: 'labelex' });
  expect(describeLabelModel(model)).toMatch(/: true \(\d+/);
  const [best] = [...explainCandidates(linked[0]!.snapshot, model).values()][0]!;
  const names = best!.features.map(({ name }) => name).sort();
  expect(names).toEqual(['alignment', 'distance', 'element', 'font', 'internal', 'placement', 'similarity']);
});

test.each(LABEL_ALGORITHMS)('a damaged %s model is refused or still gives confidences', (algorithm) => {
  const [model, random] = [trainLabels(linked, { algorithm }), seededRandom(1)];
  const damaged = Array.from({ length: 200 }, () => labelModelSchema.safeParse(damageJson(model, random)).data);
  const mappings = damaged.flatMap((data) =>
    data ? [...labelSnapshot(linked[0]!.snapshot, data, { hideDeclared: true }).values()] : [],
  );
  expect(damaged).toContain(undefined);
  expect(mappings.filter(({ confidence }) => !(confidence >= 0 && confidence <= 1))).toEqual([]);
});
