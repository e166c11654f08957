import { gather, maxBy } from '../common/collections.js';
import type { DeclaredLink, PageState, SnapshotField } from '../snapshot/types.js';
import { textCandidate, type Candidate } from './candidates.js';
import type { Decision } from './decision.js';
import { distance } from './geometry.js';
import type { Layout, Slot } from './layout.js';
import { DIRECTIONS } from './sight-lines.js';
import type { Phrases } from './phrases.js';
import { sameKey } from './same-label.js';
import { isReadable, wordingOf } from './wording.js';

/** The links that name a field. `aria-labelledby` overrides the others, as it does for a screen reader. */
export function labelLinks({ links }: SnapshotField): DeclaredLink[] {
  const naming = links.filter(
    ({ via, text }) => via !== 'aria-describedby' && isReadable(text) && wordingOf(text).label,
  );
  const byAria = naming.filter(({ via }) => via === 'aria-labelledby');
  if (byAria.length === 0) return naming;
  const [text, texts] = [byAria.map((link) => link.text).join(' '), byAria.flatMap((link) => link.texts)];
  return [{ via: 'aria-labelledby', text, texts }];
}

/** The texts that some field's markup names as its label. */
export function linkedTexts({ fields }: PageState): Set<number> {
  return new Set(
    gather(fields, ({ links }) => gather(links, ({ via, texts }) => (via === 'aria-describedby' ? [] : texts))),
  );
}

/**
 * A link is plainly broken when its text stands beside another field that has no label of its own there, with that
 * field nearer both on the page and in the markup. A copied `for` or a repeated id does this.
 */
export function isMisplaced(layout: Layout, slot: Slot, { via, texts }: DeclaredLink): boolean {
  const run = texts.map((text) => layout.runOfText[text]).find((found) => found && !found.unseen);
  if (via !== 'for' || !run) return false;
  const isNextInMarkup = run.fieldsBefore === slot.first || run.fieldsBefore === slot.first + 1;
  const away = distance(run.box, slot.box);
  if (isNextInMarkup || DIRECTIONS.some((direction) => run.fieldAhead[direction] === slot)) return false;
  return DIRECTIONS.some((direction) => {
    const other = run.fieldAhead[direction];
    return other && 2 * distance(run.box, other.box) + 8 < away;
  });
}

/** Puts each field's declared label in place of the model's choice, unless the link is plainly broken. */
export function withDeclared(
  layout: Layout,
  phrases: Phrases,
  decisions: Decision[],
  trustsModel: boolean,
): Decision[] {
  const readers = new Map<number, Decision>();
  for (const decision of decisions) {
    const { phrase } = decision.chosen;
    if (phrase && decision.confidence > SURE) readers.set(phrase.firstRun.index, decision);
  }
  return layout.slots.map((slot, index) => {
    const decision = decisions[index]!;
    const declared = labelLinks(slot.field)
      .filter((link) => !isMisplaced(layout, slot, link))
      .map((link) => declaredCandidate(link, phrases))
      .map((candidate) => ({ candidate, support: supportFor(candidate, decision) }));
    const best = maxBy(declared, ({ support }) => support);
    if (!best) return decision;
    const rival = best.candidate.phrase && readers.get(best.candidate.phrase.firstRun.index);
    const isOverruled =
      trustsModel && rival && rival !== decision && decision.confidence > SURE && best.support < 1 - SURE;
    if (isOverruled && decision.chosen.phrase && !slot.field.links.some(({ via }) => via !== 'for')) return decision;
    return { chosen: best.candidate, confidence: 1, source: 'declared', rated: decision.rated };
  });
}

/** A link gives way only to a model that is this sure both of another caption for the field, and of another field for the text. */
const SURE = 0.95;

export function declaredCandidate({ text, texts }: DeclaredLink, phrases: Phrases): Candidate {
  const wording = wordingOf(text);
  const phrase = texts.length > 0 ? phrases.between(texts[0]!, texts.at(-1)!) : undefined;
  if (!phrase || phrase.lead.unseen) return { origin: 'text', wording, phrase: undefined };
  // What is hidden inside a visible label, such as an error message in waiting, is no part of it.
  const isWhole = texts.at(-1)! - texts[0]! === texts.length - 1;
  return isWhole ? textCandidate(phrase) : { origin: 'text', wording, phrase };
}

function supportFor({ wording, phrase }: Candidate, { rated }: Decision): number {
  return rated.reduce((sum, { candidate, score }) => {
    const overlaps =
      phrase && candidate.phrase && candidate.phrase.first <= phrase.last && candidate.phrase.last >= phrase.first;
    return overlaps || (candidate.wording && sameKey(candidate.wording.key, wording!.key)) ? sum + score : sum;
  }, 0);
}
