import { isChoice } from '../../common/is-choice.js';
import type { SnapshotField } from '../../snapshot/types.js';
import { FeatureTable } from '../feature-table.js';
import { nameLikeness } from '../field-sets.js';
import { distance, onOneLine } from '../geometry.js';
import { type Layout, type Slot } from '../layout.js';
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
    attributeLetters: [field.ariaLabel, field.title].map((text) => (text ? lettersOf(text) : '')).filter(Boolean),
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

/** In how many ways the first option differs from the next two where those are alike, as a prompt does and a value doesn't. */
function firstOptionStandsOut({ options }: SnapshotField): number {
  if (options.length < 3) return -1;
  const [first, second, third] = options
    .slice(0, 3)
    .map(({ text, value }) => [
      /\d/.test(text),
      /^\d+$/.test(value) && Number(value) > 0,
      value === text,
      value.length,
      text.includes(' '),
    ]);
  const unlike = first!.filter((trait, at) => trait !== second![at] && second![at] === third![at]).length;
  return unlike + Number(options[0]!.text > options[1]!.text && options[1]!.text <= options[2]!.text);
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
  firstOptionIsDisabled: ({ field }) => field.options[0]?.disabled === true,
  firstOptionIsItsValue: ({ field: { options } }) => options.length > 0 && options[0]!.value === options[0]!.text,
  firstOptionStandsOut: ({ field }) => firstOptionStandsOut(field),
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
