import { stemsOf, wordsOf } from '../../labels/words.js';
import type { Unit } from '../units.js';
import { startsWithDigit } from './content.js';
import { bucket, type FeatureList } from './description.js';
import { hash } from './hash.js';

const SHORT = 40;

/** The texts that come before a unit in the document. */
interface Before {
  count: number;
  heading: number[];
  /** The last text that ends in a colon, and how many texts have come since. */
  prompt: string;
  sincePrompt: number;
}

/** What surrounds a unit on a page: the texts before and after it, its heading, its siblings, and its own copies. */
export function pageContext(units: Unit[], words: string[][]): (list: FeatureList, unit: Unit) => void {
  const texts = units.filter(({ children, text, slot }) => text && !children.length && slot >= 0);
  const keys = texts.map(({ text, length }) =>
    length > SHORT ? hash(1, text.slice(0, 10)) : hash(0, text.replace(/\d+/g, '9')),
  );
  const befores = readBefores(units, texts);
  const addTitle = titleFeatures(units, words);
  const copies = new Map<string, number>();
  const copyNumbers = new Int32Array(units.length);
  for (const { text, index } of texts) copies.set(text, (copyNumbers[index] = (copies.get(text) ?? 0) + 1));
  const rows = new Array<number[] | undefined>(units.length);

  return (list, unit) => {
    const { heading, prompt, sincePrompt, count } = befores[unit.index]!;
    const last = count > 0 ? texts[count - 1] : undefined;
    list.add('after', last && keys[count - 1], 2);
    list.add('second after', count > 1 ? keys[count - 2] : 0, 0.5);
    if (last && last.length <= SHORT) list.addBag('after word', words[last.index]!, 2);
    if (sincePrompt < 8) list.add('prompt', prompt);
    if (!unit.children.length) list.add('before', keys.at(count + 1), 0.5);
    list.addBag('heading', heading);
    list.add('tenth', Math.floor((10 * count) / (texts.length + 1)), 0.5);
    addTitle(list, unit);
    if (copies.get(unit.text)! > 1) list.add('copy', bucket(copyNumbers[unit.index]!));
    const { parent } = unit;
    if (!parent) return;
    for (const trait of (rows[parent.index] ??= rowTraits(parent))) list.add('row', trait);
    list.add('share', Math.floor((4 * unit.length) / (parent.length + 1)));
  };
}

function readBefores(units: Unit[], texts: Unit[]): Before[] {
  let next: Before = { count: 0, heading: [], prompt: '', sincePrompt: 0 };
  let heading: Unit | undefined;
  return units.map((unit) => {
    const before = next;
    if (unit.nodes.some(({ name }) => name.length === 2 && /^h[1-6]$/.test(name))) heading = unit;
    if (unit !== texts.at(before.count)) return before;
    const isPrompt = unit.length <= SHORT && /[:：]$/.test(unit.text);
    const stems = heading && stemsOf(heading.text).slice(0, 6);
    next = {
      count: before.count + 1,
      heading: stems?.map((stem) => hash(0, stem)) ?? before.heading,
      prompt: isPrompt ? unit.text : before.prompt,
      sincePrompt: isPrompt ? 0 : before.sincePrompt + 1,
    };
    heading = undefined;
    return before;
  });
}

/** How much a unit has in common with the page's title. */
function titleFeatures(units: Unit[], words: string[][]): (list: FeatureList, unit: Unit) => void {
  const title = new Set(wordsOf(units.find(({ nodes }) => nodes.some(({ name }) => name === 'title'))?.text ?? ''));
  const [start] = title;
  return (list, { index, length }) => {
    if (length > 200) return;
    const own = words[index]!;
    let shared = 0;
    for (const word of own) if (title.has(word)) shared++;
    if (!shared) return;
    list.add('in title', Math.floor((3 * shared) / own.length));
    list.add(shared === own.length ? 'all of title' : 'of title', Math.min(3, Math.floor((4 * shared) / title.size)));
    if (own[0] === start) list.add('starts title');
  };
}

/** What a row of siblings has in common, which tells a list of amounts or of sentences from a menu. */
function rowTraits({ children, length }: Unit): number[] {
  const thirds = (test: (unit: Unit) => boolean): number =>
    Math.round((3 * children.filter(test).length) / children.length);
  return [
    thirds(({ text }) => startsWithDigit(text)),
    thirds(({ text, length }) => length > text.length || /[.!?。]$/.test(text)),
    Math.floor(Math.log2(1 + length / children.length)),
  ].map((trait, index) => hash(hash(index, trait), Number(children.length > 2)));
}
