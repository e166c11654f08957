// A page often shows a value several times, and the examples label one of its copies. Were the others plainly not
// labelled, a place would be right on one page and wrong on the next. So the XCRF learns them under a label of their own.
import { countBy, getOrInsert } from '../../common/collections.js';
import type { LabelledUnits, Unit } from '../units.js';
import type { LabelShares } from './label-shares.js';

/** No user's label begins with a control character. */
const COPY = '\u0001copy of ';
/** The share of a label's values that must have copies. */
const OFTEN = 0.1;
/** A place that is this much less likely to be labelled than to be a copy, such as a menu of brands, tells little. */
const NEVER_LABELLED = 0.001;

export function copyLabelOf(label: string): string {
  return COPY + label;
}

export function isCopyLabel(label: string): boolean {
  return label.startsWith(COPY);
}

/** The labels whose texts the pages often repeat, and never label twice. */
export function copiedLabels(pages: LabelledUnits[]): Set<string> {
  const tallies = new Map<string, { values: number; copied: number; isRepeated: boolean }>();
  for (const { labels, units } of pages) {
    const labelled = units.filter(({ target }) => labels.get(target));
    const marked = countBy(labelled, ({ text }) => text);
    const shown = countBy(
      units.filter(({ text }) => marked.has(text)),
      ({ text }) => text,
    );
    for (const { target, text } of labelled) {
      const tally = getOrInsert(tallies, labels.get(target)!, () => ({ values: 0, copied: 0, isRepeated: false }));
      tally.values++;
      if (marked.get(text)! > 1) tally.isRepeated = true;
      if (text && shown.get(text)! > 1) tally.copied++;
    }
  }
  const often = [...tallies].filter(([, { values, copied, isRepeated }]) => !isRepeated && copied >= OFTEN * values);
  return new Set(often.map(([label]) => label));
}

/** Labels the units that repeat the text of a labelled one. */
export function labelCopies(units: Unit[], answers: (string | null | undefined)[], copied: Set<string>): void {
  const labels = new Map<string, string>();
  units.forEach(({ text }, node) => {
    const answer = answers[node];
    if (text && answer && copied.has(answer)) labels.set(text, copyLabelOf(answer));
  });
  if (!labels.size) return;
  units.forEach(({ text }, node) => {
    if (answers[node] === null) answers[node] = labels.get(text) ?? null;
  });
}

/** Gives the belief in each text to the likeliest of its copies, and takes it from the others. */
export function poolCopies(shares: LabelShares, copies: LabelShares, units: Unit[]): void {
  const texts = new Map<string, { node: number; share: number; belief: number }>();
  units.forEach(({ text }, node) => {
    const [share, asCopy] = [shares.get(node), copies.get(node)];
    shares.clear(node);
    copies.clear(node);
    if (share < 1e-9) return;
    const best = getOrInsert(texts, text, () => ({ node, share, belief: 0 }));
    if (share > best.share) Object.assign(best, { node, share });
    best.belief = Math.max(best.belief, share + (asCopy * share) / (share + NEVER_LABELLED));
  });
  for (const { node, belief } of texts.values()) shares.set(node, belief);
}
