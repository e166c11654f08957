import { lettersOf } from './words.js';

const ASIDE = /[(（[][^(（[)）\]]*[)）\]]|\b(?:required|optional)\b/gi;
const LEAST_SHARED = 0.75;

/** A label reduced to what comparing it needs. */
export interface LabelKey {
  /** Its letters and digits, or its symbols if it has neither. */
  whole: string;
  /** The same without asides. */
  core: string;
}

export function labelKey(label: string): LabelKey {
  const whole = lettersOf(label) || label.trim();
  const bare = label.replace(ASIDE, '');
  return { whole, core: bare.length === label.length ? whole : lettersOf(bare) || whole };
}

export function sameKey(a: LabelKey, b: LabelKey): boolean {
  return nearlyCovers(a.whole, b.whole) || nearlyCovers(a.core, b.core);
}

/** Whether two labels differ only in case, punctuation, asides in brackets, or a quarter of the text at its ends. */
export function sameLabel(a: string, b: string): boolean {
  return sameKey(labelKey(a), labelKey(b));
}

function nearlyCovers(a: string, b: string): boolean {
  if (a.length > b.length) return nearlyCovers(b, a);
  return a !== '' && a.length >= LEAST_SHARED * b.length && b.includes(a);
}
