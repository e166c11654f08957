import { stemOf, wordsOfName } from '../../labels/words.js';
import { localNameOf, type TreeDocument, type TreeNode } from '../node.js';
import type { Unit } from '../units.js';
import { bucket, type FeatureList } from './description.js';
import { meaningsOf } from './synonyms.js';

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

/** What the tags and attributes of a unit say, and the hashes of its path from the root. */
interface Markup {
  tags: string;
  /** Attribute values, such as `class=price`. */
  names: string[];
  words: string[];
  /** Its own words and then its ancestors', as far as there is room. */
  inherited: string[];
  byTags: number;
  byNames: number;
  byPositions: number;
  /** By positions, from the nearest named element. */
  fromAnchor: number;
  /** By positions, and by the counts of siblings. */
  byOutline: number;
}

const ROOT: Markup = {
  tags: '',
  names: [],
  words: [],
  inherited: [],
  byTags: 0,
  byNames: 0,
  byPositions: 0,
  fromAnchor: 0,
  byOutline: 0,
};

/** FNV-1a, continued from the hash of what came before. */
function hash(before: number, text: string): number {
  let value = Math.imul(before ^ 47, 16777619);
  for (let i = 0; i < text.length; i++) value = Math.imul(value ^ text.charCodeAt(i), 16777619);
  return value;
}

const stems = new Map<string, string[]>();

/** The stems of a tag, a class or a label. The same few recur on every page. */
export function stemsOfName(name: string): string[] {
  if (stems.size > 50_000) stems.clear();
  if (!stems.has(name))
    stems.set(
      name,
      wordsOfName(name)
        .filter((word) => /^\D./.test(word))
        .map(stemOf),
    );
  return stems.get(name)!;
}

function namesOf({ format }: TreeDocument, { attributes }: TreeNode): string[] {
  const names: string[] = [];
  for (const { name, value } of attributes) {
    if (format === 'html' && !NAMING_ATTRIBUTES.has(name)) continue;
    for (const part of name === 'class' ? value.split(/\s+/) : [value]) {
      if (part && part.length <= MAX_NAME && names.length < MAX_NAMES)
        names.push(`${name}=${part.replace(/\d{3,}/g, '9')}`);
    }
  }
  return names;
}

export function readMarkup(document: TreeDocument, units: Unit[]): Markup[] {
  const all: Markup[] = [];
  for (const unit of units) {
    const above = unit.parent ? all[unit.parent.index]! : ROOT;
    let { byTags, byNames, byPositions, fromAnchor } = above;
    let tags = '';
    const names: string[] = [];
    const words = new Set<string>();
    for (const node of unit.nodes) {
      const tag = node.kind === 'attribute' ? `@${localNameOf(node)}` : localNameOf(node);
      const own = namesOf(document, node);
      tags = tag ? `${tags.slice(-20)}/${tag}` : tags;
      byTags = hash(byTags, tag);
      byNames = hash(hash(tag === 'body' ? 0 : byNames, tag), tag === 'body' ? '' : (own[0] ?? ''));
      byPositions = hash(byPositions + node.position, tag);
      fromAnchor = own.length ? hash(hash(0, tag), own[0]!) : hash(fromAnchor + node.position, tag);
      names.push(...own);
      if (document.format === 'xml') for (const word of stemsOfName(tag)) words.add(word);
      if (tag !== 'body')
        for (const name of own) for (const word of stemsOfName(name.slice(name.indexOf('=') + 1))) words.add(word);
    }
    const inherited = words.size ? [...new Set([...words, ...above.inherited])].slice(0, 16) : above.inherited;
    all.push({
      tags,
      names: names.slice(-MAX_NAMES),
      words: [...words].slice(-MAX_NAMES),
      inherited,
      byTags,
      byNames,
      byPositions,
      fromAnchor,
      byOutline: hash(byPositions, `${unit.parent?.children.length} ${unit.parent?.parent?.children.length}`),
    });
  }
  return all;
}

/** The words of a name, and the letter triples that tie `dim` to `dimensions`. */
export function addName(list: FeatureList, words: string[], hasGrams: boolean): void {
  list.addBag('name ', words);
  if (!hasGrams || !words.length) return;
  list.addBag('means ', meaningsOf(words), 2);
  list.add(`last name ${words.at(-1)}`, 0.5);
  list.addBag(
    'gram ',
    words.flatMap((word) => Array.from(word.slice(1), (_, i) => `^${word}`.slice(i, i + 3))),
    1.5,
  );
}

/** Where a unit is, by tags, names and positions. */
export function addMarkup(list: FeatureList, unit: Unit, all: Markup[], isXml: boolean): void {
  const own = all[unit.index]!;
  const { parent, slot, children } = unit;
  const above = parent ? all[parent.index]! : ROOT;
  const siblings = parent?.children ?? [];
  const tagsAt = (at: number): string => (siblings[at] ? all[siblings[at].index]!.tags : '-');
  list.add(`tags ${own.tags}`);
  list.add(`under ${above.tags} ${own.tags}`);
  if (!isXml) list.addBag('tag ', unit.nodes.map(({ name }) => name).slice(-4));
  if (!isXml) list.add(`in ${above.tags.slice(above.tags.lastIndexOf('/'))}`);
  list.add(`path ${own.byTags}`);
  if (!isXml) list.add(`named path ${own.byNames}`);
  list.add(`exact path ${own.byPositions}`);
  if (!isXml) list.add(`anchored path ${own.fromAnchor}`);
  list.addBag('is ', own.names);
  list.addBag('parent is ', above.names);
  addName(list, own.words, isXml);
  list.addBag('above ', above.inherited);
  list.add(`slot ${slot < 16 ? slot : -2} ${own.byTags}`);
  list.add(`from end ${bucket(siblings.length - slot)} ${own.byTags}`);
  list.add(`siblings ${bucket(siblings.length)}`);
  list.add(`children ${bucket(children.length)}`);
  if (isXml) list.add(`outline ${own.byOutline}`);
  list.add(`left ${tagsAt(slot - 1)}`, 0.5);
  list.add(`right ${tagsAt(slot + 1)}`, 0.5);
  if (children.length) list.addBag('holds ', [...new Set(children.slice(0, 6).map(({ index }) => all[index]!.tags))]);
}
