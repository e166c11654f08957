import { groupBy } from '../common/collections.js';
import type { Decision } from './decision.js';
import { gapX, onOneLine } from './geometry.js';
import { isChoice, type Layout, type Slot } from './layout.js';
import { meetingOf } from './outline.js';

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

/** The fields that may share a caption: radios of one name, a list of checkboxes, and boxes side by side. */
export function fieldSets(layout: Layout, readers: (Slot[] | undefined)[]): Slot[][] {
  const isNamedRadio = ({ field }: Slot): boolean => field.kind === 'radio' && Boolean(field.name);
  const byName = groupBy(layout.slots.filter(isNamedRadio), ({ field }) => `${field.form} ${field.name}`);
  const radios = [...byName.values()].filter((set) => set.length > 1);
  const taken = new Set(radios.flat());

  const chains: Slot[][] = [];
  for (const slot of layout.slots) {
    if (taken.has(slot)) continue;
    const previous = chains.at(-1)?.at(-1);
    if (previous?.first === slot.first - 1 && continues(layout, readers, previous, slot)) chains.at(-1)!.push(slot);
    else chains.push([slot]);
  }
  return [...radios, ...chains.flatMap(splitByMarkup)].filter((set) => set.length > 1 || isChoice(set[0]!.field));
}

function continues(layout: Layout, readers: (Slot[] | undefined)[], previous: Slot, slot: Slot): boolean {
  const [a, b] = [previous.field, slot.field];
  if (a.form !== b.form || isChoice(a) !== isChoice(b) || (isChoice(a) && a.kind !== b.kind)) return false;
  const strays = layout.runs
    .slice(previous.runsBefore, slot.runsBefore)
    .filter(({ index, unseen }) => !unseen && !readers[index]);
  if (isChoice(a)) return strays.length === 0 || (a.name !== null && a.name === b.name);
  const isBetween = (run: (typeof strays)[number]): boolean => onOneLine(run.box, slot.box) && run.box.width > 40;
  return onOneLine(a.box, b.box) && gapX(a.box, b.box) < 300 && !strays.some(isBetween);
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
