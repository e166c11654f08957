import { z } from 'zod';
import { crfWeightsSchema } from './crf/weights.js';

export const labelSchema = z
  .string()
  .min(1)
  .max(500)
  .regex(/^\P{Cc}/u, 'A label must not begin with a control character');

/** On for each node that the XPath selects: at the node, at its edge from its parent, or at its triangle with its previous sibling. */
export const userFeatureSchema = z.strictObject({
  clique: z.enum(['node', 'edge', 'attribute', 'triangle']),
  xpath: z.string().min(1),
});

const slot = labelSchema.nullable();
const forbiddenSchema = z.union(
  [z.strictObject({ parent: slot, child: slot }), z.strictObject({ parent: slot.optional(), left: slot, right: slot })],
  'Give {parent, child}, or {left, right} with or without a parent',
);

/** What a user knows of the domain. */
export const treeRulesSchema = z.strictObject({
  features: z.array(userFeatureSchema).default([]),
  forbidden: z.array(forbiddenSchema).default([]),
});

export const treeModelSchema = z
  .object({
    /** Goes up when features change their meaning. */
    version: z.literal(1),
    /** `structure` and `attributes` are the paper's (§4.2), the second on top of the first. */
    featureSet: z.enum(['full', 'attributes', 'structure']),
    rules: treeRulesSchema,
    /** The kinds of node that had labels in training. */
    targets: z.array(z.enum(['element', 'attribute', 'text'])),
    /** In HTML, an element and its only child are one unit, and this says where its label goes. Null keeps them apart. */
    mergeTo: z.enum(['element', 'text']).nullable(),
    /** How many complete examples it learned from. */
    examples: z.int().nonnegative(),
    /** How each label was used in the examples. */
    habits: z.array(
      z.object({
        label: labelSchema,
        /** The fewest and the most times that it was in a complete example. */
        fewest: z.int().nonnegative(),
        most: z.int().nonnegative(),
        /** The geometric mean of its counts in the complete examples that had it. */
        usual: z.number().nonnegative(),
        /** Of the records that had it in a field, the share that had it in several. */
        sharing: z.number().min(0).max(1),
        /** Whether a sibling with the same tags and classes may have another label. */
        hasLookalikes: z.boolean(),
        /** Whether it was repeated within one record. */
        isList: z.boolean(),
        /** What stood before and after a wanted value in its node, such as "ISBN:". */
        prefixes: z.array(z.string()),
        suffixes: z.array(z.string()),
      }),
    ),
    crf: crfWeightsSchema,
  })
  .refine(
    ({ habits, crf }) => habits.every(({ label }) => crf.labels.includes(label)),
    'a habit names a label that the model does not have',
  );

export type TreeModel = z.infer<typeof treeModelSchema>;
export type TreeRules = z.infer<typeof treeRulesSchema>;
export type LabelHabit = TreeModel['habits'][number];

/** The part of a model that decides how a document is presented to the XCRF. */
export type TreeDesign = Pick<TreeModel, 'featureSet' | 'rules' | 'targets' | 'mergeTo'>;
