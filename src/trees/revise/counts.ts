import { countBy, groupBy } from '../../common/collections.js';
import type { LabelHabit } from '../model.js';
import type { TreeNode } from '../node.js';
import type { LabelShares } from './label-shares.js';

/** How likely each count of a label is taken to be, against 1 for exactly one, where the examples never had that count. */
const NONE_IN_DOCUMENT = 1e-4;
const SEVERAL_IN_DOCUMENT = 0.3;
const NONE_IN_RECORD = 0.5;
const SEVERAL_IN_RECORD = 3e-3;

/** A record keeps its date in one field. `records` holds the nodes of each record's rival fields. */
export function weighRecords(shares: LabelShares, records: number[][], { sharing }: LabelHabit): void {
  for (const fields of records) weigh(shares, fields, NONE_IN_RECORD, Math.min(1, SEVERAL_IN_RECORD + sharing));
}

/** A document has one title, the more surely the more examples had one. */
export function weighDocument(
  shares: LabelShares,
  nodes: number[],
  { fewest, most }: LabelHabit,
  examples: number,
): void {
  if (fewest > 0) weigh(shares, nodes, NONE_IN_DOCUMENT / examples ** 2, most > 1 ? 1 : SEVERAL_IN_DOCUMENT / examples);
}

/** For each record of XML, those of `fields` that have a name to themselves. A repeated name is a list, and no rival. */
export function rivalFields<Field>(fields: Field[], nodeOf: (field: Field) => TreeNode): Field[][] {
  return Array.from(groupBy(fields, (field) => nodeOf(field).parent).values(), (siblings) => {
    const names = countBy(siblings, (field) => nodeOf(field).name);
    return siblings.filter((field) => names.get(nodeOf(field).name) === 1);
  }).filter((rivals) => rivals.length > 1);
}

/** Takes the nodes as independent, and weighs the cases that none and that several have the label against the case that one has. */
function weigh(shares: LabelShares, nodes: number[], noneWeight: number, severalWeight: number): void {
  const restOf = (node: number): number => Math.max(1 - shares.get(node), 1e-12);
  let ofNone = 1;
  let odds = 0;
  for (const node of nodes) {
    ofNone *= restOf(node);
    odds += shares.get(node) / restOf(node);
  }
  const total = noneWeight * ofNone + ofNone * odds + severalWeight * Math.max(0, 1 - ofNone - ofNone * odds);
  for (const node of nodes) {
    const share = shares.get(node);
    const alone = (ofNone * share) / restOf(node);
    shares.set(node, Math.min(1, (alone + severalWeight * Math.max(0, share - alone)) / total));
  }
}
