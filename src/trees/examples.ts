import { z } from 'zod';
import { InputError } from '../common/errors.js';
import { findValues } from './find-values.js';
import { labelSchema } from './model.js';
import { named } from './named.js';
import { isBlank, type TreeDocument, type TreeNode } from './node.js';
import { nodeAt, pathOf } from './paths.js';
import { selectNodes } from './xpath.js';

/** An object as its entries: `z.record` would drop a key named `__proto__`. */
function objectOf<Value extends z.ZodType>(key: z.ZodString, value: Value): z.ZodType<Record<string, z.output<Value>>> {
  const isObject = (data: unknown): boolean => typeof data === 'object' && data !== null && !Array.isArray(data);
  return z
    .custom<object>(isObject, 'Expected an object')
    .transform((data) => new Map(Object.entries(data)))
    .pipe(z.map(key, value))
    .transform((entries) => Object.fromEntries(entries));
}

const valueSchema = z.union([z.string(), z.number()]);

export const answersSchema = z.object({
  /** The label of whatever each XPath selects; null is "not labelled". A later XPath outranks an earlier one. */
  labels: objectOf(z.string(), labelSchema.nullable()).optional(),
  /** For each label, the text or texts wanted from the document. */
  values: objectOf(labelSchema, z.union([valueSchema, z.array(valueSchema)]).nullable()).optional(),
  /** Whether the other nodes are unknown. By default they have no label. */
  partial: z.boolean().optional(),
});

export interface AnsweredDocument extends z.infer<typeof answersSchema> {
  document: TreeDocument;
  /** What errors call it. */
  id?: string;
}

export interface TreeExample {
  id: string;
  document: TreeDocument;
  labels: Map<TreeNode, string | null>;
  /** The wanted value of a node whose text says more than that. */
  excerpts: Map<TreeNode, string>;
  partial: boolean;
}

/** Finds the nodes that the answers mean. Give all documents at once: they settle which copy of a repeated value is meant. */
export function treeExamplesOf(answered: readonly AnsweredDocument[]): TreeExample[] {
  const requests = answered.map((item, index) => ({ ...item, id: item.id ?? `Example ${index + 1}` }));
  const found = findValues(requests);
  return requests.map(({ id, document, labels = {}, partial = false }, index) => {
    const example: TreeExample = { id, document, labels: new Map(), excerpts: new Map(), partial };
    for (const { node, label, excerpt } of found[index]!) {
      example.labels.set(node, label);
      if (excerpt !== undefined) example.excerpts.set(node, excerpt);
    }
    try {
      for (const [xpath, label] of Object.entries(labels)) {
        for (const node of nodesOf(document, xpath)) example.labels.set(node, label);
      }
    } catch (error) {
      throw named(id, error);
    }
    return example;
  });
}

function nodesOf(document: TreeDocument, xpath: string): TreeNode[] {
  const exact = nodeAt(document, xpath);
  const nodes = (exact ? [exact] : selectNodes(document, xpath)).filter((node) => !isBlank(node));
  if (nodes.length) return nodes;
  throw new InputError(
    `The XPath ${xpath} selects no element, attribute or text. The root is ${pathOf(document.nodes[0]!)}.`,
  );
}

export function labelledNodes({ labels }: TreeExample): TreeNode[] {
  return [...labels.keys()].filter((node) => labels.get(node) !== null);
}
