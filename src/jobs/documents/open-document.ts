import { gunzipSync } from 'node:zlib';
import type { NodeAnswers } from '../../catalog/documents/node-answers.js';
import type { StoredDocument } from '../../catalog/documents/read-documents.js';
import { groupBy } from '../../common/collections.js';
import { validate } from '../../common/validate.js';
import { parseDocument } from '../../trees/document.js';
import { answersSchema, type AnsweredDocument } from '../../trees/examples.js';
import type { TreeDocument } from '../../trees/node.js';

export function parseStored({ format, content }: Pick<StoredDocument, 'format' | 'content'>): TreeDocument {
  return parseDocument({ format, content: gunzipSync(content) });
}

/** As `treeExamplesOf` takes a document with its answers. `id` is what errors call it. */
export function answered(
  id: string,
  document: TreeDocument,
  { labels, values, complete }: NodeAnswers,
): AnsweredDocument {
  // An XPath that is given again moves to the end, where it outranks those between.
  const ordered = new Map<string, string | null>();
  for (const { xpath, label } of labels) {
    ordered.delete(xpath);
    ordered.set(xpath, label);
  }
  const wanted = [...groupBy(values, ({ label }) => label)].map(([label, group]) => [
    label,
    group.map(({ value }) => value),
  ]);
  const answers = { labels: Object.fromEntries(ordered), values: Object.fromEntries(wanted), partial: !complete };
  return { id, document, ...validate(answersSchema, answers, id) };
}
