import type { TreeModel } from '../model.js';
import type { TreeDocument } from '../node.js';
import type { Unit } from '../units.js';
import { copyLabelOf, poolCopies } from './copies.js';
import { rivalFields, weighDocument, weighRecords } from './counts.js';
import { LabelShares } from './label-shares.js';
import { lengthenList, spreadToLookalikes } from './lists.js';

/** An XCRF's cliques are local. This weighs the marginals of `units` by what the examples show of whole documents. */
export function revise(marginals: Float64Array, { format }: TreeDocument, units: Unit[], model: TreeModel): void {
  const { habits, examples, crf } = model;
  const columns = columnsOf(model);
  const sharesOf = (label: string): LabelShares =>
    new LabelShares(marginals, crf.labels.length + 1, columns.get(label)!);
  const nodes = units.map((_, node) => node);
  const fields = nodes.filter((node) => units[node]!.isField);
  const records = rivalFields(fields, (node) => units[node]!.target);
  for (const habit of habits) {
    const shares = sharesOf(habit.label);
    if (format === 'xml') {
      weighRecords(shares, records, habit);
    } else {
      if (columns.has(copyLabelOf(habit.label))) poolCopies(shares, sharesOf(copyLabelOf(habit.label)), units);
      lengthenList(shares, nodes, habit);
    }
    weighDocument(shares, nodes, habit, examples);
    if (format === 'html') spreadToLookalikes(shares, units, habit);
  }
}

const known = new WeakMap<TreeModel, Map<string, number>>();

function columnsOf(model: TreeModel): Map<string, number> {
  if (!known.has(model)) known.set(model, new Map(model.crf.labels.map((label, index) => [label, index + 1])));
  return known.get(model)!;
}
