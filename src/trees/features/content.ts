import type { Unit } from '../units.js';
import { addOnce, bucket, type FeatureList } from './description.js';
import { hash } from './hash.js';

const MAX_SHAPE = 60;
const [CAPITAL, LETTER, DIGIT, SPACE] = [65, 97, 57, 32];
const shapes = new Uint16Array(2 ** 16);

/** Capitals become A, other letters a and digits 9, as character codes: "Oil, 1870" is "Aaa, 9999". */
function shapeAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (!shapes[code]) {
    const is = (pattern: RegExp): boolean => pattern.test(text[at]!);
    shapes[code] = is(/\p{Lu}/u) ? CAPITAL : is(/[\p{L}\p{M}]/u) ? LETTER : is(/\p{N}/u) ? DIGIT : code;
  }
  return shapes[code]!;
}

export function startsWithDigit(text: string): boolean {
  return text !== '' && shapeAt(text, 0) === DIGIT;
}

/** What a unit's own text looks like and says. */
export function addContent(list: FeatureList, { text, length }: Unit, words: string[]): void {
  list.add('length', bucket(length));
  list.add('size', Math.floor(Math.log(length + 1)));
  if (!text) return;
  addShape(list, text);
  list.add('words', bucket(words.length));
  list.add('first', words[0]);
  list.add('suffix', text.slice(-3).toLowerCase(), 0.5);
  if (words.length <= 3) {
    const endings = words.map((word) => word.slice(-2));
    list.addBag('ending', endings, 0.5);
  }
  if (length === 4 && /^\d+$/.test(text)) list.add('century', text.slice(0, 2), 0.5);
  list.addBag('word', words);
  if (length <= 40) list.add('text', text);
}

/** The shape whole; brief, with a run of letters as one ("Aa, 9999"); and coarse, with a run of digits as one too. */
function addShape(list: FeatureList, text: string): void {
  const tokens: number[] = [];
  const marks: number[] = [];
  let [whole, brief, coarse, token] = [0, 0, 0, 0];
  const end = Math.min(text.length, MAX_SHAPE);
  for (let at = 0, last = -1, briefLength = 0, coarseLength = 0; at < end; at++) {
    const shape = shapeAt(text, at);
    const isRun = shape === last;
    last = shape;
    whole = hash(whole, shape);
    if (isRun && (shape === LETTER || shape === CAPITAL)) continue;
    if (briefLength++ < 12) brief = hash(brief, shape);
    if (shape === SPACE) addOnce(tokens, token);
    token = shape === SPACE ? 0 : hash(token, shape);
    if (isRun && shape === DIGIT) continue;
    if (coarseLength++ < 4) coarse = hash(coarse, shape);
    addOnce(marks, shape);
  }
  addOnce(tokens, token);
  if (text.length <= 16) list.add('shape', whole, 0.7);
  list.add('brief', brief, 0.7);
  list.add('initial', shapeAt(text, 0), 0.7);
  list.add('begins', coarse, 0.7);
  list.add('ends', shapeAt(text, text.length - 1), 0.7);
  list.addBag('token', tokens);
  list.addBag('has', marks);
}
