import { stemsOf, wordsOf } from '../../labels/words.js';
import type { Unit } from '../units.js';
import { shapeOf } from './content.js';
import { bucket, type FeatureList } from './description.js';

const SHORT = 40;

/** The texts that come before a unit in the document. */
interface Before {
  last?: Unit;
  secondLast?: Unit;
  heading: string[];
  /** The last text that ends in a colon, and how many texts have come since. */
  prompt: string;
  sincePrompt: number;
  count: number;
}

const keyOf = (unit: Unit | undefined): string =>
  !unit ? '' : unit.length > SHORT ? `${unit.text.slice(0, 10)}…` : unit.text.replace(/\d+/g, '9');
const openingOf = ({ text }: Unit): string => shapeOf(text.slice(0, 1));

/** What surrounds a unit on a page: the texts before and after it, its heading, its siblings, and its own copies. */
export function pageContext(units: Unit[]): (list: FeatureList, unit: Unit) => void {
  const texts = units.filter(({ children, text, slot }) => text && !children.length && slot >= 0);
  const title = new Set(wordsOf(units.find(({ nodes }) => nodes.some(({ name }) => name === 'title'))?.text ?? ''));
  const titleStart = [...title][0];
  const copies = new Map<string, number>();
  const copyNumbers = new Int32Array(units.length);
  const befores: Before[] = [];
  let before: Before = { heading: [], prompt: '', sincePrompt: 0, count: 0 };
  let heading: Unit | undefined;
  for (const unit of units) {
    befores.push(before);
    if (unit.nodes.some(({ name }) => /^h[1-6]$/.test(name))) heading = unit;
    if (unit !== texts[before.count]) continue;
    copies.set(unit.text, (copyNumbers[unit.index] = (copies.get(unit.text) ?? 0) + 1));
    const isPrompt = unit.length <= SHORT && /[:：]$/.test(unit.text);
    before = {
      last: unit,
      secondLast: before.last,
      heading: heading ? stemsOf(heading.text).slice(0, 6) : before.heading,
      prompt: isPrompt ? unit.text : before.prompt,
      sincePrompt: isPrompt ? 0 : before.sincePrompt + 1,
      count: before.count + 1,
    };
    heading = undefined;
  }
  const families = new Map<Unit, string[]>();

  return (list, unit) => {
    const { last, secondLast, heading, prompt, sincePrompt, count } = befores[unit.index]!;
    list.add(`after ${keyOf(last)}`, 2);
    list.add(`second after ${keyOf(secondLast)}`, 0.5);
    if (last && last.length <= SHORT) list.addBag('after word ', wordsOf(last.text), 2);
    if (sincePrompt < 8) list.add(`prompt ${prompt}`);
    if (!unit.children.length) list.add(`before ${keyOf(texts[count + 1])}`, 0.5);
    list.addBag('heading ', heading);
    list.add(`tenth ${Math.floor((10 * count) / (texts.length + 1))}`, 0.5);
    if (unit.length <= 200) {
      const words = wordsOf(unit.text);
      const shared = words.filter((word) => title.has(word)).length;
      if (shared) list.add(`in title ${Math.floor((3 * shared) / words.length)}`);
      if (shared) list.add(`of title ${Math.min(3, Math.floor((4 * shared) / title.size))} ${shared === words.length}`);
      if (words[0] === titleStart) list.add('starts title');
    }
    if (copies.get(unit.text)! > 1) list.add(`copy ${bucket(copyNumbers[unit.index]!)}`);
    const { parent } = unit;
    if (!parent) return;
    if (!families.has(parent)) families.set(parent, familyFeatures(parent));
    for (const feature of families.get(parent)!) list.add(feature);
    list.add(`share ${Math.floor((4 * unit.length) / (parent.length + 1))}`);
  };
}

/** What a row of siblings has in common, which tells a list of amounts or of sentences from a menu. */
function familyFeatures({ children, length }: Unit): string[] {
  const thirds = (test: (unit: Unit) => boolean): number =>
    Math.round((3 * children.filter(test).length) / children.length);
  const many = children.length > 2;
  return [
    `row of numbers ${thirds((unit) => openingOf(unit) === '9')} ${many}`,
    `row of sentences ${thirds(({ text, length }) => length > text.length || /[.!?。]$/.test(text))} ${many}`,
    `row length ${Math.floor(Math.log2(1 + length / children.length))} ${many}`,
  ];
}
