import { isChoice } from '../common/is-choice.js';
import type { Decision } from './decision.js';
import { fieldSets, readersOfRuns } from './field-sets.js';
import { type Layout, type Slot } from './layout.js';
import { meetingOf, WITHIN } from './outline.js';
import type { Phrase, Phrases } from './phrases.js';

/** Finds the caption that a set of fields shares, if it has one. */
export type CaptionReader = (set: Slot[], readers: (Slot[] | undefined)[]) => Phrase | undefined;

/** The group caption of each field. */
export function groupsOf(
  layout: Layout,
  phrases: Phrases,
  decisions: Decision[],
  read?: CaptionReader,
): (Phrase | undefined)[] {
  const groups = new Array<Phrase | undefined>(layout.slots.length);
  const readers = readersOfRuns(layout, decisions);
  for (const set of fieldSets(layout, readers)) {
    const caption = legendOf(layout, phrases, set, readers) ?? read?.(set, readers);
    set.forEach(({ first }, index) => {
      const { phrase } = decisions[first]!.chosen;
      const isShared = [set[index - 1], set[index + 1]].some(
        (other) => other && decisions[other.first]!.chosen.phrase === phrase,
      );
      groups[first] = caption ?? (isShared ? phrase : undefined);
    });
  }
  return groups;
}

/** The legend of a fieldset that holds these choices and no other field. */
export function legendOf(
  layout: Layout,
  phrases: Phrases,
  set: Slot[],
  readers: (Slot[] | undefined)[],
): Phrase | undefined {
  const [first, last] = [set[0]!, set.at(-1)!];
  if (!isChoice(first.field)) return undefined;
  let node = meetingOf(first.node, last.node).common;
  while (node.tag !== 'fieldset' && node.parent && node.parent.fields === node.fields) node = node.parent;
  if (node.tag !== 'fieldset' || node.fields !== last.first - first.first + 1) return undefined;
  const { outline, runOfText, state } = layout;
  for (let text = node.firstText; text <= node.lastText && state.texts[text]!.order < first.field.order; text++) {
    const run = runOfText[text];
    if (run && !readers[run.index] && outline[state.texts[text]!.node]!.within & WITHIN.legend)
      return phrases.whole(run);
  }
  return undefined;
}
