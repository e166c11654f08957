import { labelSnapshot } from '../../src/labels/label-snapshot.js';
import { trainLabels } from '../../src/labels/train.js';
import type { Answer } from '../../src/labels/types.js';
import { trainTypes } from '../../src/matching/types/train.js';
import type { Model } from '../../src/pipeline/model-file.js';
import { Renderer } from '../../src/render/renderer.js';
import { reportedFields } from '../../src/snapshot/reported-fields.js';
import type { Snapshot } from '../../src/snapshot/types.js';
import { parseDocument } from '../../src/trees/document.js';
import type { TreeDocument } from '../../src/trees/node.js';
import { treeExamplesOf } from '../../src/trees/examples.js';
import { trainTree } from '../../src/trees/train.js';

const ANSWERS: Answer[] = [
  { label: 'Given name', type: 'given-name' },
  { label: 'Family name', type: 'family-name' },
  { label: 'Email', type: 'email' },
  { label: 'Phone', type: 'tel' },
  { label: 'Town', type: 'address-level2' },
  { label: 'Postcode', type: 'postal-code' },
];

export const SAMPLE_LABELS = ANSWERS.map(({ label }) => label);

const ROWS = SAMPLE_LABELS.map((label, row) => `<tr><td>${label}<td><input name="f${row}">`);
export const SAMPLE_PAGE = `<h1>Contact</h1><form><table>${ROWS.join('')}</table><button>Send</button></form>`;

export interface Samples {
  snapshot: Snapshot;
  answers: Map<string, Answer>;
  models: { ranker: Model<'LABELS'>; labelex: Model<'LABELS'>; types: Model<'FIELD_TYPES'>; tree: Model<'TREE'> };
}

export function sampleDocument(): TreeDocument {
  return parseDocument({
    format: 'xml',
    content: '<book><name>Emma</name><by>Jane Austen</by><year>1815</year></book>',
  });
}

/** One small page's snapshot, and a small model of each kind and algorithm. */
export async function makeSamples(): Promise<Samples> {
  const renderer = new Renderer();
  const snapshot = await renderer.render({ html: SAMPLE_PAGE }).finally(() => renderer.close());
  const answers = new Map(reportedFields(snapshot).map(({ field }, row) => [field.fingerprint, ANSWERS[row]!]));
  const examples = ['a', 'b', 'c', 'd'].map((site) => ({ site, snapshot, answers }));
  const ranker = trainLabels(examples, { algorithm: 'ranker' });
  const types = trainTypes(
    examples.map((example) => ({ ...example, mappings: labelSnapshot(snapshot, ranker) })),
    {},
  );
  const tree = trainTree(
    treeExamplesOf([{ document: sampleDocument(), labels: { '//name': 'title', '//by': 'author' } }]),
  );
  const about = { domain: 'sample', parameters: {}, seed: 1, description: '', credit: '' };
  const models: Samples['models'] = {
    ranker: { ...about, kind: 'LABELS', algorithm: 'ranker', data: ranker },
    labelex: { ...about, kind: 'LABELS', algorithm: 'labelex', data: trainLabels(examples, { algorithm: 'labelex' }) },
    types: { ...about, kind: 'FIELD_TYPES', algorithm: 'xcrf', data: types },
    tree: { ...about, kind: 'TREE', algorithm: 'xcrf', data: tree },
  };
  return { snapshot, answers, models };
}
