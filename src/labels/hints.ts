import { gather } from '../common/collections.js';
import type { SnapshotText } from '../snapshot/types.js';
import { distance, gapX, gapY, onOneLine } from './geometry.js';
import type { Layout, Run, Slot } from './layout.js';
import { meetingOf, WITHIN } from './outline.js';
import { joinTexts, type Phrase } from './phrases.js';
import { prominenceOf } from './prominence.js';
import { sameLabel } from './same-label.js';
import { DIRECTIONS, DOWN, UP } from './sight-lines.js';
import { cleanLabel, collapseSpace, isReadable, marksRequired } from './wording.js';

const NEVER_A_HINT = WITHIN.button | WITHIN.heading | WITHIN.legend | WITHIN.error | WITHIN.field | WITHIN.navigation;
const NEAR = 24;

/**
 * Help for filling in a field: the text that describes it by `aria-describedby`, or else text close by that is
 * nobody's caption, or else its placeholder. `captions` marks the texts of every label and group.
 */
export function hintOf(
  layout: Layout,
  slot: Slot,
  label: string | null,
  phrase: Phrase | undefined,
  captions: Uint8Array,
): string | null {
  const { links, placeholder } = slot.field;
  const isNews = (text: string): boolean =>
    isReadable(text) && !(label && sameLabel(text, label)) && !(marksRequired(text) && cleanLabel(text).length < 15);
  const isShown = (texts: number[]): boolean =>
    texts.some((text) => !(layout.outline[layout.state.texts[text]!.node]!.within & WITHIN.error));
  const described = links
    .filter(({ via, texts }) => via === 'aria-describedby' && isShown(texts))
    .map(({ text }) => text);
  const hint = [described.join(' '), ...textsNear(layout, slot, phrase, captions), placeholder ?? ''].find(isNews);
  return hint === undefined ? null : collapseSpace(hint);
}

function textsNear(layout: Layout, slot: Slot, label: Phrase | undefined, captions: Uint8Array): string[] {
  const { runs, outline, state } = layout;
  const nearby = [
    label?.lastRun,
    label && runs[label.lastRun.index + 1],
    runs[slot.runsBefore],
    runs[slot.runsBefore - 1],
    slot.runAhead[DOWN],
  ];
  return gather([...new Set(nearby)], (run) => {
    if (!run || run.unseen || run.last - run.first > 50) return [];
    const texts = state.texts.slice(run.first, run.last + 1).filter((_, at) => !captions[run.first + at]);
    const readable = texts.filter(({ text }) => isReadable(text));
    const within = readable.map(({ node }) => outline[node]!.within);
    const isProse = within.some((bits) => !(bits & WITHIN.link)) && within.every((bits) => !(bits & NEVER_A_HINT));
    if (!isProse || readable[0]!.origin || !belongsTo(layout, slot, label, run, readable[0]!)) return [];
    return [joinTexts(texts.slice(texts.indexOf(readable[0]!)))];
  });
}

function belongsTo(layout: Layout, slot: Slot, label: Phrase | undefined, run: Run, lead: SnapshotText): boolean {
  if (run === label?.lastRun) return lead.order > label.lead.order;
  const follows = run.index >= slot.runsBefore;
  // In a grid, the hints of a row follow all of its fields.
  const isBeneath = follows && run.fieldAhead[UP] === slot;
  if (run.fieldsBefore !== slot.first + Number(follows) && !isBeneath) return false;
  if (label && prominenceOf(lead) > prominenceOf(label.lead) + 0.05) return false;
  if (!follows)
    return label !== undefined && run.index > label.lastRun.index && distance(run.box, label.box) < 4 * NEAR;

  const away = Math.min(distance(run.box, slot.box), label ? distance(run.box, label.box) : Infinity);
  const isInLine =
    onOneLine(run.box, slot.box) || gapX(run.box, slot.box) < 0 || (label && gapY(run.box, label.box) < NEAR);
  if (away > NEAR || !isInLine) return false;
  const node = layout.outline[lead.node]!;
  if (node.within & WITHIN.help || meetingOf(slot.node, node).common.fields === 1) return true;
  const isQuieter = label !== undefined && prominenceOf(lead) < prominenceOf(label.lead) - 0.05;
  const isNearest = DIRECTIONS.every((direction) => {
    const other = run.fieldAhead[direction];
    return !other || other === slot || distance(run.box, other.box) > away;
  });
  return isNearest && (isQuieter || onOneLine(run.box, slot.box));
}
