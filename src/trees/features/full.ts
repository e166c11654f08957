import { wordsOf } from '../../labels/words.js';
import type { TreeDocument } from '../node.js';
import type { Unit } from '../units.js';
import { addContent } from './content.js';
import { pageContext } from './context.js';
import { FeatureList, type Description } from './description.js';
import { hash } from './hash.js';
import { addMarkup, readMarkup } from './markup.js';
import { addName } from './names.js';

/** What the XCRF is shown of a field of XML. Training hides a part in turn, so that each is enough alone in a new source. */
export type View = 'whole' | 'name' | 'content';

/** The default features. */
export function fullFeatures(document: TreeDocument, units: Unit[], view: View): (unit: Unit) => Description {
  return document.format === 'html' ? pageFeatures(document, units) : recordFeatures(document, units, view);
}

function firstWordsOf({ text }: Unit): string[] {
  const words = wordsOf(text.slice(0, 140));
  return words.length > 16 ? words.slice(0, 16) : words;
}

function pageFeatures(document: TreeDocument, units: Unit[]): (unit: Unit) => Description {
  const markup = readMarkup(document, units);
  const words = units.map(firstWordsOf);
  const addContext = pageContext(units, words);
  return (unit) => {
    const list = new FeatureList();
    list.add('bias');
    addMarkup(list, unit, markup, false);
    addContent(list, unit, words[unit.index]!);
    addContext(list, unit);
    return list;
  };
}

function recordFeatures(document: TreeDocument, units: Unit[], view: View): (unit: Unit) => Description {
  const markup = readMarkup(document, units);
  const tagsOf = (unit: Unit | null | undefined): number => (unit ? markup[unit.index]!.tags : 0);
  return (unit) => {
    const list = new FeatureList();
    const { features, values } = list;
    const { target, parent, slot } = unit;
    list.add('bias');
    if (view === 'whole') addMarkup(list, unit, markup, true);
    if (view === 'name') addName(list, markup[unit.index]!.words);
    else if (target.kind === 'text' || unit.isField) addContent(list, unit, firstWordsOf(unit));
    if (view !== 'whole') return { features, values, edge: [], triangle: [] };
    // Cliques that name their tags say nothing about a source with other tags, whose fields come in another order.
    const pair = hash(tagsOf(parent), tagsOf(unit));
    const left = slot > 0 ? parent!.children[slot - 1] : null;
    return { features, values, edge: [pair], triangle: [hash(pair, tagsOf(left))] };
  };
}
