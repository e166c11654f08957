import type { SnapshotField } from '../../snapshot/types.js';
import { FeatureTable } from '../feature-table.js';
import { distance, onOneLine } from '../geometry.js';
import { isChoice, type Layout, type Slot } from '../layout.js';
import { DOWN, gapToward, LEFT, RIGHT, UP, type Direction, type Sighted } from '../sight-lines.js';
import { lettersOf, wordsOfName } from '../words.js';

/** The distance to something that isn't there. */
export const FAR = 5000;

/** A field as the features see it. */
export interface FieldView {
  layout: Layout;
  slot: Slot;
  field: SnapshotField;
  previous: Slot | undefined;
  next: Slot | undefined;
  /** The directions in which lines start and end. */
  start: Direction;
  end: Direction;
  nameLetters: string;
  nameWords: string[];
  /** The letters of what it is called in attributes, and of what it submits if it is a choice. */
  attributeLetters: string[];
  valueLetters: string;
}

export function viewField(layout: Layout, slot: Slot): FieldView {
  const { field } = slot;
  const names = `${field.name ?? ''} ${field.id ?? ''} ${field.autocomplete ?? ''}`;
  return {
    layout,
    slot,
    field,
    previous: layout.slots[slot.first - 1],
    next: layout.slots[slot.last + 1],
    start: field.rightToLeft ? RIGHT : LEFT,
    end: field.rightToLeft ? LEFT : RIGHT,
    nameLetters: lettersOf(names) + field.kind,
    nameWords: [...new Set(wordsOfName(names))].filter((word) => word.length > 2).slice(-8),
    attributeLetters: [field.ariaLabel, field.title].flatMap((text) => (text && lettersOf(text)) || []),
    valueLetters: isChoice(field) && field.value !== 'on' ? lettersOf(field.value ?? '') : '',
  };
}

export function gapAhead(
  from: Sighted<unknown, unknown>,
  direction: Direction,
  to: { box: Slot['box'] } | undefined,
): number {
  return to ? gapToward(direction, from.box, to.box) : FAR;
}

/** How much of two names is the same from the start, as `dob_day` and `dob_month` are. */
export function nameLikeness(a: SnapshotField, b: SnapshotField | undefined): number {
  if (!a.name || !b?.name) return 0;
  let shared = 0;
  while (shared < a.name.length && a.name[shared] === b.name[shared]) shared++;
  return shared / Math.max(a.name.length, b.name.length);
}

function ownNode(slot: Slot): Slot['node'] {
  let { node } = slot;
  while (node.parent && node.parent.fields === slot.node.fields) node = node.parent;
  return node;
}

export const FIELD_FEATURES = new FeatureTable<FieldView>({
  fieldIsChoice: ({ field }) => isChoice(field),
  fieldIsRadio: ({ field }) => field.kind === 'radio',
  fieldIsSelect: ({ field }) => field.kind === 'select',
  fieldWidth: ({ slot }) => slot.box.width,
  fieldHeight: ({ slot }) => slot.box.height,
  fieldMaxLength: ({ field }) => field.constraints.maxLength ?? FAR,
  fieldHasPlaceholder: ({ field }) => Boolean(field.placeholder?.trim()),
  fieldHasAttributeLabel: ({ attributeLetters }) => attributeLetters.length > 0,
  firstOptionIsBlank: ({ field }) => ['', '0', '-1'].includes(field.options[0]?.value ?? 'none'),
  runsOfFieldAlone: ({ layout, slot }) => layout.runCount(ownNode(slot)),
  runsSincePreviousField: ({ slot, previous }) => (previous ? slot.runsBefore - previous.runsBefore : FAR),
  runsUntilNextField: ({ slot, next }) => (next ? next.runsBefore - slot.runsBefore : FAR),
  previousFieldDistance: ({ slot, previous }) => (previous ? distance(slot.box, previous.box) : FAR),
  previousFieldOnLine: ({ slot, previous }) => previous !== undefined && onOneLine(slot.box, previous.box),
  previousFieldIsChoice: ({ previous }) => previous !== undefined && isChoice(previous.field),
  previousNameLikeness: ({ field, previous }) => nameLikeness(field, previous?.field),
  nextNameLikeness: ({ field, next }) => nameLikeness(field, next?.field),
  fieldToTextAbove: ({ slot }) => gapAhead(slot, UP, slot.runAhead[UP]),
  fieldToTextBelow: ({ slot }) => gapAhead(slot, DOWN, slot.runAhead[DOWN]),
  fieldToTextBefore: ({ slot, start }) => gapAhead(slot, start, slot.runAhead[start]),
  fieldToTextAfter: ({ slot, end }) => gapAhead(slot, end, slot.runAhead[end]),
  fieldToFieldAbove: ({ slot }) => gapAhead(slot, UP, slot.fieldAhead[UP]),
  fieldToFieldBefore: ({ slot, start }) => gapAhead(slot, start, slot.fieldAhead[start]),
  fieldToFieldAfter: ({ slot, end }) => gapAhead(slot, end, slot.fieldAhead[end]),
});
