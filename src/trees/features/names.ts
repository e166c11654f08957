import { getOrInsert } from '../../common/collections.js';
import { stemOf, wordsOfName } from '../../labels/words.js';
import type { FeatureList } from './description.js';
import { hash } from './hash.js';
import { meaningOf } from './synonyms.js';

const MAX_REMEMBERED = 50_000;

/** A word of a tag, a class or a label, as hashes. */
export interface NameWord {
  stem: number;
  meaning: string | undefined;
  /** The letter triples that tie `dim` to `dimensions`. */
  grams: number[];
}

/** The same few words recur on every page. */
const known = new Map<string, NameWord>();

export function nameWordsOf(name: string): NameWord[] {
  if (known.size > MAX_REMEMBERED) known.clear();
  return wordsOfName(name)
    .filter((word) => /^\D./.test(word))
    .map((word) => getOrInsert(known, word, () => readWord(stemOf(word))));
}

function readWord(stem: string): NameWord {
  const grams = Array.from(stem.slice(1), (_, at) => hash(0, `^${stem}`.slice(at, at + 3)));
  return { stem: hash(0, stem), meaning: meaningOf(stem), grams };
}

/** The words of a name of XML, which another source spells otherwise. */
export function addName(list: FeatureList, words: NameWord[]): void {
  if (!words.length) return;
  const [stems, meanings, grams]: [number[], string[], number[]] = [[], [], []];
  for (const word of words) {
    stems.push(word.stem);
    if (word.meaning) meanings.push(word.meaning);
    for (const gram of word.grams) grams.push(gram);
  }
  list.addBag('name', stems);
  list.addBag('means', meanings, 2);
  list.add('last name', stems.at(-1), 0.5);
  list.addBag('gram', grams, 1.5);
}
