import { gather, groupBy } from '../common/collections.js';
import { isChoice } from '../common/is-choice.js';
import type { SnapshotField } from '../snapshot/types.js';
import type { Decision } from './decision.js';
import { gapX, onOneLine } from './geometry.js';
import { type Layout, type Run, type Slot } from './layout.js';
import { meetingOf } from './outline.js';

const MOST_PARTS = 3;

/** For each run, the fields whose label it is or is part of. */
export function readersOfRuns(layout: Layout, decisions: Decision[]): (Slot[] | undefined)[] {
  const readers = new Array<Slot[] | undefined>(layout.runs.length);
  decisions.forEach(({ chosen: { phrase } }, field) => {
    for (let run = phrase?.firstRun.index ?? 0; phrase && run <= phrase.lastRun.index; run++) {
      (readers[run] ??= []).push(layout.slots[field]!);
    }
  });
  return readers;
}

/** The fields that may share a caption: choices of one name, a list of checkboxes, and boxes side by side. */
export function fieldSets(layout: Layout, readers: (Slot[] | undefined)[]): Slot[][] {
  const isNamedChoice = ({ field }: Slot): boolean => isChoice(field) && Boolean(field.name);
  const byName = groupBy(layout.slots.filter(isNamedChoice), ({ field }) => `${field.form} ${field.name}`);
  const named = [...byName.values()].filter((set) => set.length > 1 && isTogether(set));
  const taken = new Set(gather(named, (set) => set));

  const chains: Slot[][] = [];
  for (const slot of layout.slots) {
    if (taken.has(slot)) continue;
    const previous = chains.at(-1)?.at(-1);
    if (previous?.first === slot.first - 1 && continues(layout, readers, previous, slot)) chains.at(-1)!.push(slot);
    else chains.push([slot]);
  }
  return [...named, ...gather(chains, splitByMarkup)].filter((set) => set.length > 1 || isChoice(set[0]!.field));
}

/** Checkboxes of one name may be a grid's column or lie all over a form; radios of one name are always one question. */
function isTogether(set: Slot[]): boolean {
  return set[0]!.field.kind === 'radio' || set.at(-1)!.first - set[0]!.first < 1.5 * set.length;
}

function continues(layout: Layout, readers: (Slot[] | undefined)[], previous: Slot, slot: Slot): boolean {
  const [a, b] = [previous.field, slot.field];
  if (a.form !== b.form || isChoice(a) !== isChoice(b) || (isChoice(a) && a.kind !== b.kind)) return false;
  const isStray = ({ index, first, unseen }: Run): boolean =>
    !unseen &&
    !readers[index] &&
    meetingOf(previous.node, layout.outline[layout.state.texts[first]!.node]!).common.fields > 1;
  const strays = layout.runs.slice(previous.runsBefore, slot.runsBefore).filter(isStray);
  if (isChoice(a)) return strays.length === 0 || (a.name !== null && a.name === b.name);
  if (!onOneLine(a.box, b.box)) return strays.length === 0 && areStackedParts(layout, readers, previous, slot);
  return gapX(a.box, b.box) < 300 && !strays.some((run) => onOneLine(run.box, slot.box) && run.box.width > 40);
}

/** Boxes one under another are parts of one value if the second has no caption beside it, and a like name or nothing else near. */
function areStackedParts(layout: Layout, readers: (Slot[] | undefined)[], previous: Slot, slot: Slot): boolean {
  const between = layout.runs.slice(previous.runsBefore, slot.runsBefore);
  if (between.some(({ index }) => readers[index]?.[0] === slot) && nameLikeness(previous.field, slot.field) < 0.6)
    return false;
  const { common } = meetingOf(previous.node, slot.node);
  return (
    (common.fields <= MOST_PARTS && common.tag !== 'form') ||
    (between.length === 0 && nameLikeness(previous.field, slot.field) >= 0.5)
  );
}

/** How much of two names is the same from the start, as `dob_day` and `dob_month` are. */
export function nameLikeness(a: SnapshotField, b: SnapshotField | undefined): number {
  if (!a.name || !b?.name) return 0;
  let shared = 0;
  while (shared < a.name.length && a.name[shared] === b.name[shared]) shared++;
  return shared / Math.max(a.name.length, b.name.length);
}

/** Parts of one value lie closer together in the markup than they lie to the fields beside them. */
function splitByMarkup(chain: Slot[]): Slot[][] {
  if (chain.length < 3 || isChoice(chain[0]!.field)) return [chain];
  const joints = chain.slice(1).map((slot, index) => meetingOf(chain[index]!.node, slot.node).common.depth);
  const loosest = joints.reduce((least, depth) => Math.min(least, depth));
  if (joints.every((depth) => depth === loosest)) return [chain];
  const pieces = [[chain[0]!]];
  joints.forEach((depth, index) =>
    depth === loosest ? pieces.push([chain[index + 1]!]) : pieces.at(-1)!.push(chain[index + 1]!),
  );
  return pieces;
}
