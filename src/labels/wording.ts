import { remember } from '../common/remember.js';
import { labelKey, type LabelKey } from './same-label.js';
import { wordsOf } from './words.js';

/** A text that may be a caption. */
export interface Wording {
  /** As the page has it. */
  raw: string;
  /** As it is reported. */
  label: string;
  key: LabelKey;
  words: string[];
}

const REQUIRED_WORDS =
  'required(?: field)?|mandatory|obligatoire|requis|erforderlich|pflichtfeld|obligatorio|requerido|obbligatorio|obrigatório|verplicht|vereist|wymagane|обязательно|必須|必填|필수';
const REQUIRED_ASIDE = new RegExp(
  `[(（[【] ?(?:${REQUIRED_WORDS}|\\*) ?[)）\\]】]|[*＊※] ?(?:${REQUIRED_WORDS})$|(?<=.)(?:必須|必填)$|^(?:必須|必填) `,
  'giu',
);
const REQUIRED_MARK = new RegExp(`^[*＊∗✱]|[*＊∗✱](?:$|[ :：)])|^(?:${REQUIRED_WORDS})$|必須|必填`, 'iu');
const REQUIRED_BADGE = new RegExp(`^ ?(?:${REQUIRED_WORDS}) ?$`, 'iu');
const HELP_LINK = /(?<=\S) \(?(?:What(?:'s|’s| is| Is) [Tt]his|Why|Learn [Mm]ore|More [Ii]nfo(?:rmation)?)\??\)?$/;
const STRAY_ASTERISKS = /(?<= )[*＊∗✱]{1,3} |[*＊∗✱]{1,3}(?= ?[(（:：])/g;
const TRIMMED = new Set(' :：*＊∗✱※-–—_|•·›»>→▾▼=\u200b\u200e\u200f\ufeff');
const ICON_GLYPHS = /\p{Co}/gu;

export function wordingOf(text: string): Wording {
  return readWording(collapseSpace(text));
}

const readWording = remember((raw): Wording => {
  const label = cleanLabel(raw);
  return { raw, label, key: labelKey(label), words: wordsOf(label) };
});

/** With each run of white space as one space, and none at the ends. */
export function collapseSpace(text: string): string {
  return (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();
}

/** A caption without the colons, asterisks and rules around it. */
export function cleanLabel(raw: string): string {
  const bare = raw.replace(HELP_LINK, '');
  const text = /^[\w ?.,'/-]*:?$/.test(bare)
    ? bare
    : bare.replace(ICON_GLYPHS, '').replace(REQUIRED_ASIDE, '').replace(STRAY_ASTERISKS, '').replace(/\s+/g, ' ');
  let start = 0;
  let end = text.length;
  while (start < end && TRIMMED.has(text[start]!) && !/^[->]\s?\d/.test(text.slice(start, start + 3))) start++;
  while (end > start && (TRIMMED.has(text[end - 1]!) || text[end - 1] === '(')) end--;
  return text.slice(start, end);
}

/** A text that says "Required" and no more. In lower case it may be the end of a sentence. */
export function isRequiredBadge(text: string): boolean {
  return text.length < 18 && REQUIRED_BADGE.test(text) && !/^ ?\p{Ll}/u.test(text);
}

export function marksRequired(text: string): boolean {
  return REQUIRED_MARK.test(text.trim()) || text.search(REQUIRED_ASIDE) >= 0;
}

/** Whether a text has anything to read, rather than punctuation alone. */
export function isReadable(text: string): boolean {
  return /[a-zA-Z\d]/.test(text) || /[\p{L}\p{N}〒№#]/u.test(text);
}
