import { createHash } from 'node:crypto';
import { groupBy } from '../../common/collections.js';
import type { ReportedField } from '../../snapshot/reported-fields.js';
import type { PageState, SnapshotField } from '../../snapshot/types.js';

/** A digest of a form's fields and words. It is the same on every page that repeats the form, wherever it is placed. */
export function formKey(reported: ReportedField[]): string {
  const byState = groupBy(reported, ({ state }) => state);
  const content = [...byState].map(([state, shown]) =>
    contentOf(
      state,
      shown.map(({ field }) => field),
    ),
  );
  return createHash('sha256').update(JSON.stringify(content)).digest('base64url').slice(0, 22);
}

function contentOf(state: PageState, fields: SnapshotField[]): unknown[] {
  const [first, last] = [fields[0]!, fields.at(-1)!];
  const formNodes = enclosingForms(state);
  const formNode = formNodes[first.node]!;
  // With no <form> to bound them, its words are those from just before its first field to just after its last.
  const texts = state.texts.filter(({ node, order }) =>
    formNode >= 0 ? formNodes[node] === formNode : order >= first.order - 1 && order <= last.order + 1,
  );
  return [
    fields.map(({ order, kind, name, placeholder, links }) => [
      order - first.order,
      kind,
      name,
      placeholder,
      links.map((link) => link.text),
    ]),
    texts.map(({ order, text }) => [order - first.order, text]),
  ];
}

const formNodesOf = new WeakMap<PageState, number[]>();

/** For each node, the `<form>` that it is in, or -1. */
function enclosingForms(state: PageState): number[] {
  let formNodes = formNodesOf.get(state);
  if (!formNodes) {
    formNodesOf.set(state, (formNodes = []));
    for (const [index, { tag, parent }] of state.nodes.entries())
      formNodes.push(tag === 'form' ? index : (formNodes[parent] ?? -1));
  }
  return formNodes;
}
