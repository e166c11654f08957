import { getOrInsert } from '../../common/collections.js';
import { stemOf, wordsOf } from '../../labels/words.js';
import { ENGLISH, FILLERS } from './english.js';
import { OTHER_LANGUAGES } from './other-languages.js';
import { withoutAccents } from './plain-text.js';

export interface Entry {
  terms: string[];
  /** It counts only where it is the whole text. */
  alone: boolean;
}

export interface Lexicon {
  /** English wordings, by their stems. */
  stemmed: Map<string, Entry>;
  /** All wordings, by their words: stemming makes one of "depart" and "department", and English of "pays". */
  literal: Map<string, Entry>;
  /** The beginnings of wordings of several words. */
  beginnings: Set<string>;
  /** Finds wordings in scripts whose words run together. */
  unspaced: RegExp;
  /** The words that glued names such as `HOMEPHONENO` are split into. */
  pieces: Set<string>;
  /** By their stems. */
  fillers: Set<string>;
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

let compiled: Lexicon | undefined;

export function lexicon(): Lexicon {
  return (compiled ??= compile());
}

function compile(): Lexicon {
  const [stemmed, literal] = [new Map<string, Entry>(), new Map<string, Entry>()];
  const beginnings = new Set<string>();
  const pieces = new Set(wordsOf(FILLERS).filter((word) => word.length > 2));
  const add = (table: Map<string, Entry>, words: string[], entry: Entry): void => {
    getOrInsert(table, words.join(' '), () => entry);
    for (let end = 1; end < words.length; end++) beginnings.add(words.slice(0, end).join(' '));
  };
  for (const [wording, entry] of entriesOf(ENGLISH)) {
    const words = wordsOf(wording);
    add(stemmed, words.map(stemOf), entry);
    add(literal, words, entry);
    for (const word of words) if (word.length > 1) pieces.add(word);
  }
  for (const [wording, entry] of entriesOf(OTHER_LANGUAGES)) {
    const words = UNSPACED.test(wording) ? [wording] : wordsOf(withoutAccents(wording));
    add(literal, words, entry);
    if (words.length === 1 && wording.length > 4 && !entry.alone) pieces.add(words[0]!);
  }
  const runTogether = [...literal.keys()].filter((wording) => wording.length > 1 && UNSPACED.test(wording));
  const unspaced = new RegExp(`(${runTogether.sort((a, b) => b.length - a.length).join('|')})`);
  return { stemmed, literal, beginnings, unspaced, pieces, fillers: new Set(wordsOf(FILLERS).map(stemOf)) };
}

function entriesOf(table: Record<string, string>): [string, Entry][] {
  return Object.entries(table).flatMap(([terms, wordings]) =>
    wordings
      .split('|')
      .map((wording): [string, Entry] => [
        wording.replace('=', ''),
        { terms: terms.split(' '), alone: wording[0] === '=' },
      ]),
  );
}
