import { ALWAYS, ALWAYS_UNORDERED } from './crf/encode.js';
import type { CrfNode } from './crf/types.js';
import type { Description } from './features/description.js';
import { fullFeatures, type View } from './features/full.js';
import { paperFeatures } from './features/paper.js';
import type { TreeDesign } from './model.js';
import type { TreeDocument } from './node.js';
import { unitsOf, type Unit } from './units.js';
import { selectNodes } from './xpath.js';

const NOTHING: Description = { features: [] };

/** A document as the XCRF sees it: `nodes[i]` stands for `units[i]`. */
export function crfTreeOf(
  document: TreeDocument,
  design: TreeDesign,
  view: View = 'whole',
): { nodes: CrfNode[]; units: Unit[] } {
  const units = unitsOf(document, design);
  const describe =
    design.featureSet === 'full' ? fullFeatures(document, units, view) : paperFeatures(design.featureSet);
  const userFeatures = design.rules.features.map(({ clique, xpath }) => ({
    clique,
    name: `xpath ${xpath}`,
    selected: new Set(selectNodes(document, xpath)),
  }));
  const nodes: CrfNode[] = [];
  const kept: Unit[] = [];
  const indexOf = new Int32Array(units.length);
  for (const unit of units) {
    const { kind } = unit.target;
    const isTarget = design.targets.includes(kind);
    // A text that can have no label would only stand between siblings that can.
    if (!isTarget && kind === 'text') continue;
    const parent = unit.parent ? indexOf[unit.parent.index]! : -1;
    const { features, values, edge, triangle } = isTarget ? describe(unit) : NOTHING;
    const node = {
      parent,
      kind: design.featureSet === 'full' && unit.isField ? 'field' : kind,
      unordered: kind === 'attribute',
      features,
      values,
      edge,
      triangle,
      label: undefined,
    };
    for (const { clique, name, selected } of userFeatures)
      if (selected.has(unit.target)) addFeature(node, clique, name);
    indexOf[unit.index] = nodes.push(node) - 1;
    kept.push(unit);
  }
  return { nodes, units: kept };
}

function addFeature(node: CrfNode, clique: TreeDesign['rules']['features'][number]['clique'], name: string): void {
  if (clique === 'node') node.features = [...node.features, name];
  else if (clique === 'triangle') node.triangle = [...(node.triangle ?? ALWAYS), name];
  else if (node.unordered === (clique === 'attribute'))
    node.edge = [...(node.edge ?? (node.unordered ? ALWAYS_UNORDERED : ALWAYS)), name];
}
