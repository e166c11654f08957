import type { Box } from '../../snapshot/types.js';
import { FeatureTable } from '../feature-table.js';
import { bottom, centreX, centreY, distance, gapX, gapY, mirrored, onOneLine, right } from '../geometry.js';
import type { Run } from '../layout.js';
import { meetingOf, type OutlineNode } from '../outline.js';
import type { Phrase } from '../phrases.js';
import { DIRECTIONS, DOWN, gapToward, LEFT, RIGHT, UP, type Direction } from '../sight-lines.js';
import type { Wording } from '../wording.js';
import { FAR, gapAhead, type FieldView } from './field-features.js';

/** A phrase as it stands to a field. The boxes are mirrored where the field reads from right to left. */
export interface Pair {
  view: FieldView;
  phrase: Phrase;
  /** The phrase's run that is nearest to the field in the markup. */
  run: Run;
  follows: boolean;
  fieldBox: Box;
  textBox: Box;
  /** Which way the phrase lies from the field. */
  direction: Direction;
  common: OutlineNode;
  fieldBranch: OutlineNode;
  textBranch: OutlineNode;
}

export function pairOf(view: FieldView, phrase: Phrase): Pair {
  const { slot, field, layout } = view;
  const follows = phrase.firstRun.index >= slot.runsBefore;
  let { box } = phrase;
  // Text that wraps around a field is measured by its line next to the field.
  if (gapX(box, slot.box) < 0 && gapY(box, slot.box) < 0) {
    const text = layout.state.texts[follows ? phrase.first : phrase.last]!;
    box = (follows ? text.firstLine : text.lastLine) ?? text.box;
  }
  const [fieldBox, textBox] = field.rightToLeft ? [mirrored(slot.box), mirrored(box)] : [slot.box, box];
  const isBeside = gapY(box, slot.box) < -2 && gapX(box, slot.box) > gapY(box, slot.box);
  const sideways = centreX(textBox) < centreX(fieldBox) ? view.start : view.end;
  const direction = isBeside ? sideways : centreY(box) < centreY(slot.box) ? UP : DOWN;
  const { common, towardFirst: fieldBranch, towardSecond: textBranch } = meetingOf(slot.node, phrase.node);
  const run = follows ? phrase.firstRun : phrase.lastRun;
  return { view, phrase, run, follows, fieldBox, textBox, direction, common, fieldBranch, textBranch };
}

/** 1 if the phrase is the first text that way from the field, 2 if it is the next, and 0 otherwise. */
function rankAhead({ view, phrase }: Pair, direction: Direction): number {
  const holds = (run: Run | undefined): boolean =>
    run !== undefined && run.index >= phrase.firstRun.index && run.index <= phrase.lastRun.index;
  const first = view.slot.runAhead[direction];
  return holds(first) ? 1 : holds(first?.runAhead[direction]) ? 2 : 0;
}

/** From the phrase to the first field that way, unless that is this field. */
function gapToOtherField({ view, run }: Pair, direction: Direction): number {
  const other = run.fieldAhead[direction];
  if (other && other.first >= view.slot.first && other.first <= view.slot.last) return -FAR;
  return gapAhead(run, direction, other);
}

function nearestOtherField(pair: Pair): number {
  let least = FAR;
  for (const direction of DIRECTIONS) {
    const gap = gapToOtherField(pair, direction);
    if (gap > -FAR) least = Math.min(least, Math.max(0, gap));
  }
  return least;
}

/** Whether the fields beside this one have texts of their own over them, on one line with this phrase, as in a table's head. */
function headsColumn({ view: { slot }, run }: Pair): boolean {
  if (slot.runAhead[UP] !== run) return false;
  return [LEFT, RIGHT].some((side) => {
    const other = slot.fieldAhead[side]?.runAhead[UP];
    return other !== undefined && other !== run && onOneLine(other.box, run.box);
  });
}

/** Whether the first field under the phrase has this one's kind, left edge and width, as the cells of a column have. */
function repeatsFieldUnder({ view: { slot }, run }: Pair): boolean {
  const other = run.fieldAhead[DOWN];
  if (!other || other.first >= slot.first || other.field.kind !== slot.field.kind) return false;
  return Math.abs(other.box.x - slot.box.x) + Math.abs(other.box.width - slot.box.width) < 3;
}

const COMMON_TAGS = new Map([
  ['tr', 1],
  ['tbody', 2],
  ['table', 2],
  ['dl', 3],
  ['fieldset', 4],
  ['form', 5],
  ['body', 6],
]);

export const PAIR_FEATURES = new FeatureTable<Pair>({
  distance: ({ fieldBox, textBox }) => distance(fieldBox, textBox),
  gapAbove: ({ fieldBox, textBox }) => fieldBox.y - bottom(textBox),
  gapBelow: ({ fieldBox, textBox }) => textBox.y - bottom(fieldBox),
  gapBefore: ({ fieldBox, textBox }) => fieldBox.x - right(textBox),
  gapAfter: ({ fieldBox, textBox }) => textBox.x - right(fieldBox),
  horizontalGap: ({ fieldBox, textBox }) => gapX(fieldBox, textBox),
  verticalGap: ({ fieldBox, textBox }) => gapY(fieldBox, textBox),
  startOffset: ({ fieldBox, textBox }) => textBox.x - fieldBox.x,
  topOffset: ({ fieldBox, textBox }) => textBox.y - fieldBox.y,
  middleOffset: ({ fieldBox, textBox }) => centreY(textBox) - centreY(fieldBox),
  columnMisalignment: ({ fieldBox, textBox }) =>
    Math.min(Math.abs(textBox.x - fieldBox.x), Math.abs(centreX(textBox) - centreX(fieldBox))),
  rowMisalignment: ({ fieldBox, textBox }) =>
    Math.min(Math.abs(textBox.y - fieldBox.y), Math.abs(centreY(textBox) - centreY(fieldBox))),
  shareInsideField: ({ fieldBox, textBox }) =>
    (Math.max(0, -gapX(fieldBox, textBox)) * Math.max(0, -gapY(fieldBox, textBox))) /
    (textBox.width * textBox.height + 1),
  rankAbove: (pair) => rankAhead(pair, UP),
  rankBelow: (pair) => rankAhead(pair, DOWN),
  rankBefore: (pair) => rankAhead(pair, pair.view.start),
  rankAfter: (pair) => rankAhead(pair, pair.view.end),
  behindOtherField: ({ view: { slot }, phrase, direction }) =>
    gapAhead(slot, direction, slot.fieldAhead[direction]) < gapToward(direction, slot.box, phrase.box),
  headsColumn,
  repeatsFieldUnder,
  textToFieldAbove: (pair) => gapToOtherField(pair, UP),
  textToFieldBelow: (pair) => gapToOtherField(pair, DOWN),
  textToFieldBefore: (pair) => gapToOtherField(pair, pair.view.start),
  textToFieldAfter: (pair) => gapToOtherField(pair, pair.view.end),
  nearerToOtherField: (pair) => (distance(pair.fieldBox, pair.textBox) + 4) / (nearestOtherField(pair) + 4),
  runsAway: ({ view, run, follows }) => run.index - view.slot.runsBefore + Number(follows),
  fieldsBetween: ({ view, run, follows }) =>
    follows ? run.fieldsBefore - view.slot.last - 1 : view.slot.first - run.fieldsBefore,
  runsSinceAnyField: ({ view, phrase: { firstRun } }) =>
    firstRun.index - (view.layout.slots[firstRun.fieldsBefore - 1]?.runsBefore ?? -FAR),
  runsUntilAnyField: ({ view, phrase: { lastRun } }) =>
    (view.layout.slots[lastRun.fieldsBefore]?.runsBefore ?? FAR) - lastRun.index - 1,
  levelsFromField: ({ view, common }) => view.slot.node.depth - common.depth,
  levelsFromText: ({ phrase, common }) => phrase.node.depth - common.depth,
  commonTag: ({ common }) => COMMON_TAGS.get(common.tag) ?? 0,
  otherFieldsInCommon: ({ view, common }) => common.fields - (view.slot.last - view.slot.first + 1),
  earlierFieldsInCommon: ({ view, common }) => view.slot.first - common.firstField,
  otherRunsInCommon: ({ view, common, phrase }) =>
    view.layout.runCount(common) - (phrase.lastRun.index - phrase.firstRun.index + 1),
  earlierRunsInCommon: ({ view, common, phrase }) =>
    phrase.firstRun.index - (view.layout.runOfText[common.firstText]?.index ?? phrase.firstRun.index),
  fieldsInFieldBranch: ({ fieldBranch }) => fieldBranch.fields,
  runsInFieldBranch: ({ view, fieldBranch }) => view.layout.runCount(fieldBranch),
  fieldsInTextBranch: ({ textBranch, common }) => (textBranch === common ? -1 : textBranch.fields),
  runsInTextBranch: ({ view, textBranch, common }) => (textBranch === common ? -1 : view.layout.runCount(textBranch)),
});

interface Likeness {
  view: FieldView;
  wording: Wording;
  isInternal: boolean;
  /** What the field shows inside itself, unless that is the candidate. */
  internal: string[];
}

/** The share of the longer string that the shorter is, if it lies within it. */
function containment(a: string, b: string): number {
  if (a.length > b.length) return containment(b, a);
  return a !== '' && b.includes(a) ? a.length / b.length : 0;
}

function bestContainment(letters: string, others: string[]): number {
  return others.reduce((best, other) => Math.max(best, containment(letters, other)), others.length > 0 ? 0 : -1);
}

export const LIKENESS_FEATURES = new FeatureTable<Likeness>({
  wordsInName: ({ view, wording: { words } }) =>
    words.length > 8 || view.nameWords.length === 0
      ? 0
      : words.reduce((count, word) => count + +(word.length > 2 && view.nameLetters.includes(word.slice(0, 4))), 0) /
        (words.length || 1),
  nameInText: ({ view, wording }) =>
    view.nameWords.reduce((letters, word) => letters + (wording.key.whole.includes(word) ? word.length : 0), 0),
  isOptionNearby: ({ view: { slot, previous, next }, wording, isInternal }) =>
    !isInternal && [slot, previous, next].some((some) => some?.field.options.some(({ text }) => text === wording.raw)),
  likeValue: ({ view, wording }) => (view.valueLetters ? containment(wording.key.core, view.valueLetters) : -1),
  likeAttributeLabel: ({ view, wording }) => bestContainment(wording.key.core, view.attributeLetters),
  likeInternalText: ({ internal, wording }) => bestContainment(wording.key.core, internal),
});
