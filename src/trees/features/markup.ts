import { localNameOf, type TreeDocument, type TreeNode } from '../node.js';
import type { Unit } from '../units.js';
import { addOnce, bucket, type FeatureList } from './description.js';
import { hash } from './hash.js';
import { addName, nameWordsOf, type NameWord } from './names.js';

/** The attributes of HTML that say what an element is. In XML, any short one may. */
const NAMING_ATTRIBUTES = new Set([
  'class',
  'id',
  'itemprop',
  'itemtype',
  'name',
  'role',
  'type',
  'for',
  'property',
  'rel',
  'data-testid',
]);
const MAX_NAME = 80;
const MAX_NAMES = 12;
const MAX_INHERITED = 16;

/** What the tags and attributes of a unit say, and its paths from the root, as hashes. */
export interface Markup {
  /** Each of its tags, and the last few as one. */
  eachTag: number[];
  tags: number;
  /** Attribute values, such as `class=price`. */
  names: number[];
  words: NameWord[];
  /** The stems of its own words and then of its ancestors', as far as there is room. */
  inherited: number[];
  byTags: number;
  byNames: number;
  byPositions: number;
  /** By positions, from the nearest named element. */
  fromAnchor: number;
}

const ROOT: Markup = {
  eachTag: [],
  tags: 0,
  names: [],
  words: [],
  inherited: [],
  byTags: 0,
  byNames: 0,
  byPositions: 0,
  fromAnchor: 0,
};

interface Naming {
  names: number[];
  words: NameWord[];
}

/** A page repeats its classes, so each attribute is read once. */
function namingReader({ format }: TreeDocument): (attribute: TreeNode) => Naming | undefined {
  const namings = new Map<string, Naming>();
  return ({ name, value }) => {
    if (format === 'html' && !NAMING_ATTRIBUTES.has(name)) return undefined;
    const key = `${name}=${value}`;
    let naming = namings.get(key);
    if (naming) return naming;
    namings.set(key, (naming = { names: [], words: [] }));
    for (const part of name === 'class' ? value.split(/\s+/, MAX_NAMES) : [value]) {
      if (!part || part.length > MAX_NAME) continue;
      naming.names.push(hash(hash(0, name), part.replace(/\d{3,}/g, '9')));
      naming.words.push(...nameWordsOf(part));
    }
    return naming;
  };
}

export function readMarkup(document: TreeDocument, units: Unit[]): Markup[] {
  const namingOf = namingReader(document);
  const tagWords = new Map<string, NameWord[]>();
  const all: Markup[] = [];
  for (const unit of units) {
    const above = unit.parent ? all[unit.parent.index]! : ROOT;
    let { byTags, byNames, byPositions, fromAnchor } = above;
    const [eachTag, names, words]: [number[], number[], NameWord[]] = [[], [], []];
    for (const node of unit.nodes) {
      const name = localNameOf(node);
      const tag = hash(Number(node.kind === 'attribute'), name);
      if (name) eachTag.push(tag);
      if (name && document.format === 'xml') {
        if (!tagWords.has(name)) tagWords.set(name, nameWordsOf(name));
        for (const word of tagWords.get(name)!.slice(-MAX_NAMES)) addOnce(words, word);
      }
      const first = names.length;
      // The classes of a body tell of the one page, and would set all its paths apart.
      for (const attribute of name === 'body' ? [] : node.attributes) {
        const naming = names.length - first < MAX_NAMES ? namingOf(attribute) : undefined;
        if (!naming) continue;
        for (const own of naming.names) names.push(own);
        for (const word of naming.words) addOnce(words, word);
      }
      const anchor = first < names.length ? hash(tag, names[first]!) : undefined;
      byTags = hash(byTags, tag);
      byNames = hash(name === 'body' ? 0 : byNames, anchor ?? tag);
      byPositions = hash(hash(byPositions, node.position), tag);
      fromAnchor = anchor ?? hash(hash(fromAnchor, node.position), tag);
      keepLast(words, MAX_NAMES);
    }
    keepLast(eachTag, 4);
    keepLast(names, MAX_NAMES);
    const [tags, inherited] = [eachTag.reduce(hash, 0), inherit(words, above.inherited)];
    all.push({ eachTag, tags, names, words, inherited, byTags, byNames, byPositions, fromAnchor });
  }
  return all;
}

function keepLast(list: unknown[], count: number): void {
  if (list.length > count) list.splice(0, list.length - count);
}

function inherit(words: NameWord[], above: number[]): number[] {
  if (!words.length) return above;
  const stems: number[] = [];
  for (const { stem } of words) addOnce(stems, stem);
  for (const stem of above) if (stems.length < MAX_INHERITED) addOnce(stems, stem);
  return stems;
}

/** Where a unit is, by tags, names and positions. */
export function addMarkup(list: FeatureList, unit: Unit, all: Markup[], isXml: boolean): void {
  const own = all[unit.index]!;
  const { parent, slot, children } = unit;
  const above = parent ? all[parent.index]! : ROOT;
  const siblings = parent?.children ?? [];
  const tagsAt = (at: number): number => (at >= 0 && at < siblings.length ? all[siblings[at]!.index]!.tags : -1);
  list.add('tags', own.tags);
  list.add('under', hash(above.tags, own.tags));
  list.add('path', own.byTags);
  list.add('exact path', own.byPositions);
  list.addBag('is', own.names);
  list.addBag('parent is', above.names);
  list.addBag('above', above.inherited);
  list.add('slot', hash(own.byTags, slot < 16 ? slot : -2));
  list.add('from end', hash(own.byTags, bucket(siblings.length - slot)));
  list.add('siblings', bucket(siblings.length));
  list.add('children', bucket(children.length));
  list.add('left', tagsAt(slot - 1), 0.5);
  list.add('right', tagsAt(slot + 1), 0.5);
  const held: number[] = [];
  for (let at = 0; at < Math.min(6, children.length); at++) addOnce(held, all[children[at]!.index]!.tags);
  list.addBag('holds', held);
  if (isXml) {
    addName(list, own.words);
    list.add('outline', hash(hash(own.byPositions, siblings.length), parent?.parent?.children.length ?? -1));
    return;
  }
  list.addBag('tag', own.eachTag);
  list.add('in', above.eachTag.at(-1));
  list.add('named path', own.byNames);
  list.add('anchored path', own.fromAnchor);
  list.addBag('name', own.inherited.slice(0, own.words.length));
}
