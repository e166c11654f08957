import { wordsOf } from '../../labels/words.js';
import type { Unit } from '../units.js';
import { bucket, type FeatureList } from './description.js';

const MAX_WORDS = 16;

/** Capitals become A, other letters a and digits 9: "Oil, 1870" is "Aaa, 9999". */
export function shapeOf(text: string): string {
  let shape = '';
  for (const character of text) {
    const code = character.charCodeAt(0);
    if (code >= 128)
      shape += /\p{Lu}/u.test(character)
        ? 'A'
        : /[\p{L}\p{M}]/u.test(character)
          ? 'a'
          : /\p{N}/u.test(character)
            ? '9'
            : character;
    else
      shape +=
        code >= 97 && code <= 122 ? 'a' : code >= 65 && code <= 90 ? 'A' : code >= 48 && code <= 57 ? '9' : character;
  }
  return shape;
}

/** What a unit's own text looks like and says. */
export function addContent(list: FeatureList, { text, length }: Unit): void {
  list.add(`length ${bucket(length)}`);
  list.add(`size ${Math.floor(Math.log(length + 1))}`);
  if (!text) return;
  const shape = shapeOf(text.slice(0, 60));
  const brief = shape.replace(/([Aa])\1+/g, '$1');
  const coarse = brief.replace(/9+/g, '9');
  if (length <= 16) list.add(`shape ${shape}`, 0.7);
  list.add(`brief ${brief.slice(0, 12)}`, 0.7);
  list.add(`begins ${coarse.slice(0, 1)}`, 0.7);
  list.add(`begins ${coarse.slice(0, 4)}`, 0.7);
  list.add(`ends ${shapeOf(text.slice(-1))}`, 0.7);
  list.addBag('token ', [...new Set(brief.split(' '))]);
  list.addBag('has ', [...new Set(coarse)]);
  const words = wordsOf(text.slice(0, 140)).slice(0, MAX_WORDS);
  list.add(`words ${bucket(words.length)}`);
  list.add(`first ${words[0]}`);
  list.add(`suffix ${text.slice(-3).toLowerCase()}`, 0.5);
  if (words.length <= 3)
    list.addBag(
      'ending ',
      words.map((word) => word.slice(-2)),
      0.5,
    );
  if (/^\d{4}$/.test(text)) list.add(`century ${text.slice(0, 2)}`, 0.5);
  list.addBag('word ', words);
  if (length <= 40) list.add(`text ${text}`);
}
