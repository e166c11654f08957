import { InputError } from '../../common/errors.js';
import { checkLimit } from '../../common/limits.js';
import type { OnProgress } from '../../common/progress.js';
import type { Example, Mappings } from '../../labels/types.js';
import { trainCrf } from '../../trees/crf/train.js';
import type { CrfNode, CrfOptions, CrfTree } from '../../trees/crf/types.js';
import { purposeOf } from '../purpose.js';
import { Answers } from './answers.js';
import { backgroundForms } from './background.js';
import { formTreeOf } from './form-tree.js';
import { distributionsOf, nodesOver } from './layers.js';
import { TYPE_PREFIX, type TypeModel } from './model.js';
import { outlineOf, type FormOutline } from './outline.js';
import { prune } from './prune.js';

export type TypeExample = Example & { mappings: Mappings };

export interface TypeTrainingOptions {
  seed?: number;
  /** Fields unlike any that the examples mark keep the types that this model gives them. Without it they get none. */
  base?: TypeModel;
  /** The largest cliques that get weights. Default: triangles. */
  cliques?: CrfOptions['cliques'];
  onProgress?: OnProgress;
}

const CRF_OPTIONS: CrfOptions = { penalty: 0.3, iterations: 40 };

/** Learns the types that the examples' answers give. They need not give every field one. */
export function trainTypes(
  examples: TypeExample[],
  { seed = 1, base, cliques, onProgress }: TypeTrainingOptions = {},
): TypeModel {
  const below = base?.layers ?? [];
  checkLimit('typeLayers', below.length + 1);
  const forms = examples.flatMap(markedFormsOf);
  if (forms.length === 0) throw new InputError('No field of the examples has a type. Give some fields a type first.');
  const answers = new Answers(forms);
  function* trees(): Generator<CrfTree> {
    for (const form of [...forms, ...backgroundForms(forms, seed)]) {
      const tree = formTreeOf(form);
      const nodes = nodesOver(tree, distributionsOf(tree, below));
      const labels = answers.labelsOf(tree.leaves.map(({ question }) => question));
      nodes[0]!.label = `form ${purposeOf(form.form ?? {}, form.fields)}`;
      tree.leaves.forEach(({ node }, index) => (nodes[node]!.label = labels[index]));
      labelGroups(nodes);
      yield nodes;
    }
  }
  return { layers: [...below, prune(trainCrf(trees(), { ...CRF_OPTIONS, cliques, onProgress }))] };
}

/** The forms that have a mark, with each field's mark as its `type`. */
function markedFormsOf({ snapshot, mappings, answers, forms }: TypeExample): FormOutline[] {
  return outlineOf(snapshot, mappings)
    .filter(({ form }) => !forms || forms.includes(form!.fingerprint))
    .map((form) => ({
      ...form,
      fields: form.fields.map((field) => ({ ...field, type: answers.get(field.fingerprint)?.type })),
    }))
    .filter(({ fields }) => fields.some(({ type }) => type !== undefined));
}

/** A group is labelled by the family of its first type: `cc` for `cc-number`, `bday` for `bday-month`. */
function labelGroups(nodes: CrfNode[]): void {
  for (const node of nodes.toReversed()) {
    const parent = nodes[node.parent];
    if (parent?.kind !== 'group') continue;
    if (node.label?.startsWith(TYPE_PREFIX))
      parent.label = `group ${node.label.slice(TYPE_PREFIX.length).split('-')[0]}`;
    else parent.label ??= 'group';
  }
}
