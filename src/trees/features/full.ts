import { isField, type TreeDocument } from '../node.js';
import type { Unit } from '../units.js';
import { addContent } from './content.js';
import { pageContext } from './context.js';
import { FeatureList, type Description } from './description.js';
import { addMarkup, addName, readMarkup } from './markup.js';

/** What the XCRF is shown of a field of XML. Training hides a part in turn, so that each is enough alone in a new source. */
export type View = 'whole' | 'name' | 'content';

/** The default features. */
export function fullFeatures(document: TreeDocument, units: Unit[], view: View): (unit: Unit) => Description {
  const markup = readMarkup(document, units);
  const addContext = document.format === 'html' ? pageContext(units) : undefined;
  const tagsOf = (unit: Unit | null | undefined): string => (unit ? markup[unit.index]!.tags : '');
  return (unit) => {
    const list = new FeatureList();
    const { features, values } = list;
    const { target, parent, slot } = unit;
    list.add('bias');
    if (view === 'whole') addMarkup(list, unit, markup, document.format === 'xml');
    if (view === 'name') addName(list, markup[unit.index]!.words, true);
    else if (addContext || target.kind === 'text' || isField(document, target)) addContent(list, unit);
    if (addContext) {
      addContext(list, unit);
      return list;
    }
    if (view !== 'whole') return { features, values, edge: [], triangle: [] };
    // Cliques that name their tags say nothing about a source with other tags, whose fields come in another order.
    const pair = `${tagsOf(parent)} ${tagsOf(unit)}`;
    return { features, values, edge: [pair], triangle: [`${pair} ${tagsOf(parent?.children[slot - 1])}`] };
  };
}
