import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import type { OnProgress } from '../../common/progress.js';
import type { Example, Mappings } from '../../labels/types.js';
import { trainCrf } from '../../trees/crf/train.js';
import type { CrfOptions, CrfTree } from '../../trees/crf/types.js';
import { purposeOf } from '../purpose.js';
import { formTreeOf } from './form-tree.js';
import { distributionsOf, nodesOver } from './layers.js';
import { INHERIT, TYPE_PREFIX, type TypeModel } from './model.js';
import { outlineOf, type FormOutline, type OutlineField } from './outline.js';

export type TypeExample = Example & { mappings: Mappings };

export interface TypeTrainingOptions {
  /** Training draws no random numbers, so every seed gives the same model. */
  seed?: number;
  /** Fields unlike any that the examples mark keep the types that this model gives them. */
  base?: TypeModel;
  /** The largest cliques that get weights. Default: triangles. */
  cliques?: CrfOptions['cliques'];
  onProgress?: OnProgress;
}

/** A field's `type` is its answer: null for none, absent where it is unknown. */
export type MarkedForm = FormOutline<OutlineField>;

export function trainTypes(
  examples: TypeExample[],
  { base, cliques, onProgress }: TypeTrainingOptions = {},
): TypeModel {
  const below = base?.layers ?? [];
  checkLimit('typeLayers', below.length + 1);
  const forms = examples.flatMap(markedFormsOf);
  if (forms.length === 0) throw new InputError('No field of the examples has a type. Give some fields a type first.');
  const trees = function* (): Generator<CrfTree> {
    for (const form of forms) {
      const tree = formTreeOf(form);
      const nodes = nodesOver(tree, distributionsOf(tree, below));
      nodes[0]!.label = `form ${purposeOf(form.form ?? {}, form.fields)}`;
      for (const { question, node } of tree.leaves) {
        const type = question.fields.find((field) => field.type !== undefined)?.type;
        nodes[node]!.label = type === undefined ? (base ? INHERIT : undefined) : type && TYPE_PREFIX + type;
      }
      yield nodes;
    }
  };
  return { layers: [...below, trainCrf(trees(), { cliques, penalty: 0.05, iterations: 60, onProgress })] };
}

function markedFormsOf({ snapshot, mappings, answers, forms }: TypeExample): MarkedForm[] {
  return outlineOf(snapshot, mappings)
    .filter(({ form }) => !forms || forms.includes(form!.fingerprint))
    .map((form) => ({
      ...form,
      fields: form.fields.map((field) => ({ ...field, type: answers.get(field.fingerprint)?.type })),
    }))
    .filter(({ fields }) => fields.some(({ type }) => type !== undefined));
}
