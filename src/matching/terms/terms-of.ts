import { gather } from '../../common/collections.js';
import { remember } from '../../common/remember.js';
import { stemOf, wordsOf, wordsOfName } from '../../labels/words.js';
import { lexicon, type Entry } from './lexicon.js';
import { withoutAccents } from './plain-text.js';

export interface Term {
  text: string;
  /** The lexicon gave it; otherwise it is a word's stem. */
  known: boolean;
}

/** A caption says what it is about at its start, and the end of a long name is what is a field's own. */
const READ_CHARACTERS = 200;

/** What a caption says, with synonyms made one and fillers left out. */
export function termsOfText(text: string): readonly Term[] {
  return readText(text.slice(0, READ_CHARACTERS));
}

/** The same for an identifier, such as `billingAddress_line2` or `HOMEPHONENO`. */
export function termsOfName(name: string): readonly Term[] {
  return readName(name.slice(-READ_CHARACTERS));
}

const stemOnce = remember(stemOf);
const piecesOfWord = remember((word) => unglue(word, 'strictly'));
const piecesOfName = remember((word) => unglue(withoutAccents(word), 'freely'));

const readText = remember((text) => {
  const parts = withoutAccents(text).split(lexicon().unspaced);
  return termsOfWords(
    gather(
      gather(parts, (part, index) => (index % 2 ? [part] : wordsOf(part))),
      piecesOfWord,
    ),
  );
});

const isOrdinal = ({ text }: Term): boolean => text === 'second' || text === 'third';

/** `address2` is a second address, but `field2` and `row3_2` are only numbered. */
const readName = remember((name) =>
  termsOfWords(gather(wordsOfName(name), piecesOfName)).filter((term, index, terms) => {
    const before = terms[index - 1];
    return !isOrdinal(term) || (before?.known && !isOrdinal(before));
  }),
);

function termsOfWords(words: string[]): Term[] {
  const stems = words.map(stemOnce);
  const terms: Term[] = [];
  for (let start = 0; start < words.length;) {
    const { entry, length } = longestWording(words, stems, start);
    if (entry) terms.push(...entry.terms.map((text) => ({ text, known: true })));
    else if (!lexicon().fillers.has(stems[start]!)) terms.push({ text: stems[start]!, known: false });
    start += length;
  }
  return terms;
}

function longestWording(words: string[], stems: string[], start: number): { entry?: Entry; length: number } {
  const { stemmed, literal, beginnings } = lexicon();
  let found: { entry?: Entry; length: number } = { length: 1 };
  let [byStems, byWords] = [stems[start]!, words[start]!];
  for (let length = 1; ; length++) {
    const entry = literal.get(byWords) ?? stemmed.get(byStems);
    if (entry && (!entry.alone || length === words.length)) found = { entry, length };
    if (start + length === words.length || !(beginnings.has(byStems) || beginnings.has(byWords))) return found;
    byStems += ` ${stems[start + length]}`;
    byWords += ` ${words[start + length]}`;
  }
}

const LONGEST_PIECE = 16;

/**
 * Splits a word into the fewest pieces that the lexicon knows. A caption's word must be made of such pieces alone;
 * a name may keep an unknown rest beside a piece that is too long to be there by chance.
 */
function unglue(word: string, how: 'strictly' | 'freely'): string[] {
  const { pieces, stemmed } = lexicon();
  if (word.length < 5 || word.length > 40 || pieces.has(word) || stemmed.has(stemOf(word))) return [word];
  const splits: (string[] | undefined)[] = [[]];
  for (let end = 2; end <= word.length; end++) {
    for (let start = Math.max(0, end - LONGEST_PIECE); start <= end - (how === 'freely' ? 2 : 3); start++) {
      const before = splits[start];
      if (!before || before.length + 1 >= (splits[end]?.length ?? Infinity)) continue;
      const piece = word.slice(start, end);
      if (pieces.has(piece)) splits[end] = [...before, piece];
    }
  }
  const whole = splits[word.length];
  if (whole && word.length >= 3 * whole.length) return whole;
  return how === 'freely' ? splitAtLongestPiece(word) : [word];
}

function splitAtLongestPiece(word: string): string[] {
  for (let length = Math.min(LONGEST_PIECE, word.length - 1); length >= 4; length--) {
    for (let start = 0; start + length <= word.length; start++) {
      const piece = word.slice(start, start + length);
      if (!lexicon().pieces.has(piece)) continue;
      const [before, after] = [word.slice(0, start), word.slice(start + length)];
      return [...unglue(before, 'freely'), piece, ...unglue(after, 'freely')].filter(Boolean);
    }
  }
  return [word];
}
