import type { TreeDocument } from '../node.js';
import type { Unit } from '../units.js';
import { FeatureList, type Description } from './description.js';
import { addContent } from './content.js';
import { templateOf } from '../paths.js';

export function fullFeatures(_document: TreeDocument, _units: Unit[]): (unit: Unit) => Description {
  return (unit) => {
    const list = new FeatureList();
    list.add(`path ${templateOf(unit.target).slice(-200)}`, 2);
    for (const node of unit.nodes) for (const { name, value } of node.attributes) list.add(`@${name} ${value}`);
    list.add(`after ${unit.parent?.children[unit.slot - 1]?.text}`);
    addContent(list, unit);
    return list;
  };
}
