import { countBy, groupBy } from '../common/collections.js';
import type { TreeModel } from './model.js';
import { isField, type TreeDocument, type TreeNode } from './node.js';

/** How likely each count of a label is taken to be, against 1 for exactly one, where the examples never had that count. */
const NONE_IN_DOCUMENT = 1e-4;
const SEVERAL_IN_DOCUMENT = 0.3;
const NONE_IN_RECORD = 0.5;
const SEVERAL_IN_RECORD = 3e-3;

/**
 * An XCRF's cliques are local, so it can't learn that a document has one title, or that a record keeps its date in
 * one field. This weighs the marginals of `nodes` by how well such counts agree with the examples.
 */
export function weighCounts(
  marginals: Float64Array,
  document: TreeDocument,
  nodes: TreeNode[],
  model: TreeModel,
): void {
  const { habits, examples, crf } = model;
  const width = crf.labels.length + 1;
  const rows = nodes.map((_, index) => index * width);
  const rowOf = new Map(nodes.map((node, index) => [node, index * width]));
  const records = rivalFields(document, nodes).map((fields) => fields.map((field) => rowOf.get(field)!));
  habits.forEach(({ fewest, most, sharing }, index) => {
    const label = { marginals, width, column: index + 1 };
    for (const fields of records) weigh(label, fields, NONE_IN_RECORD, Math.min(1, SEVERAL_IN_RECORD + sharing));
    if (fewest > 0) weigh(label, rows, NONE_IN_DOCUMENT / examples ** 2, most > 1 ? 1 : SEVERAL_IN_DOCUMENT / examples);
  });
}

/** For each record of XML, its fields that have a name to themselves. A repeated name is a list, and no rival. */
export function rivalFields(document: TreeDocument, nodes: TreeNode[]): TreeNode[][] {
  const fields = nodes.filter((node) => isField(document, node));
  return Array.from(groupBy(fields, ({ parent }) => parent).values(), (siblings) => {
    const names = countBy(siblings, ({ name }) => name);
    return siblings.filter(({ name }) => names.get(name) === 1);
  }).filter((rivals) => rivals.length > 1);
}

/** Takes the rows as independent, and weighs the cases that none and that several have the label against the case that one has. */
function weigh(
  { marginals, width, column }: { marginals: Float64Array; width: number; column: number },
  rows: number[],
  noneWeight: number,
  severalWeight: number,
): void {
  const restOf = (row: number): number => Math.max(1 - marginals[row + column]!, 1e-12);
  let ofNone = 1;
  let odds = 0;
  for (const row of rows) {
    ofNone *= restOf(row);
    odds += marginals[row + column]! / restOf(row);
  }
  const total = noneWeight * ofNone + ofNone * odds + severalWeight * Math.max(0, 1 - ofNone - ofNone * odds);
  for (const row of rows) {
    const share = marginals[row + column]!;
    const alone = (ofNone * share) / restOf(row);
    const weighed = Math.min(1, (alone + severalWeight * Math.max(0, share - alone)) / total);
    if (Math.abs(weighed - share) < 1e-6) continue;
    const others = (1 - weighed) / restOf(row);
    for (let cell = row; cell < row + width; cell++) marginals[cell]! *= others;
    marginals[row + column] = weighed;
  }
}
