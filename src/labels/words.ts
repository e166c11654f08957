import { stem } from 'porter2';

const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
const CASE_CHANGE = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;
/** Classes of all Unicode are slow, so plain texts, which most are, take patterns of their own. */
const ASCII_CASE_CHANGE = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const NOT_ASCII = /[^ -~]/;
/** Made on first use, as it is slow to start and most pages need none. */
let segmenter: Intl.Segmenter | undefined;

/** The words and numbers of a text, in lower case. Scripts that have no spaces are split by dictionary. */
export function wordsOf(text: string): string[] {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().match(/[a-z]+|\d+/g) ?? [];
  const words = text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
  return UNSPACED_SCRIPT.test(text) ? words.flatMap(segmentsOf) : words;
}

/** The words of an identifier: `billingAddress_line2` gives billing, address, line and 2. */
export function wordsOfName(name: string): string[] {
  return wordsOf(name.replace(NOT_ASCII.test(name) ? CASE_CHANGE : ASCII_CASE_CHANGE, ' '));
}

/** Porter2 is for English, so a word with other letters is its own stem. */
export function stemOf(word: string): string {
  return NOT_ASCII.test(word) ? word : stem(word);
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

/** A text's letters and digits alone, in lower case. */
export function lettersOf(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The segmenter's time grows with the square of its input, so it is given a long word piece by piece. */
function segmentsOf(word: string): string[] {
  const words = (segmenter ??= new Intl.Segmenter('en', { granularity: 'word' }));
  return word.match(/.{1,200}/gu)!.flatMap((piece) => Array.from(words.segment(piece), ({ segment }) => segment));
}
