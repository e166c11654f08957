import { isChoice } from '../../src/common/is-choice.js';
import { internalCandidates } from '../../src/labels/candidates.js';
import { gapY } from '../../src/labels/geometry.js';
import { lessonsOf, type Lesson } from '../../src/labels/lessons.js';
import type { Phrase } from '../../src/labels/phrases.js';
import { sameLabel } from '../../src/labels/same-label.js';
import type { Answer, Example } from '../../src/labels/types.js';
import { stemsOf } from '../../src/labels/words.js';
import type { Box, PageState, SnapshotField } from '../../src/snapshot/types.js';

const MOST_UNLABELLED = 2;

/**
 * The same page with the captions of its boxes and lists taken out. On pages whose authors link labels every field has
 * one, so they never show a field that only its placeholder names, or that nothing does; this copy shows both.
 */
export function withoutCaptions(example: Example): Example[] {
  const [lesson] = lessonsOf(example);
  if (!lesson) return [];
  const { state, slots } = lesson.layout;
  const removed = new Set<number>();
  const answers = new Map<string, Answer>();
  const formsSeen = new Set<number>();
  let nulls = 0;
  for (const { field, first, runsBefore } of slots) {
    const label = lesson.answers[first]?.label;
    const caption = label && !isChoice(field) ? captionNear(lesson, runsBefore, label) : undefined;
    if (!caption) continue;
    for (let text = caption.firstRun.first; text <= caption.lastRun.last; text++) removed.add(text);
    const inside = labelInside(field, label!);
    // The heading over a form's first field may fairly be read as its label.
    if (inside || (inside === null && formsSeen.has(field.form) && nulls++ < MOST_UNLABELLED))
      answers.set(field.fingerprint, { label: inside });
    formsSeen.add(field.form);
  }
  if (answers.size === 0) return [];
  return [{ site: example.site, snapshot: { ...example.snapshot, states: [closedUp(state, removed)] }, answers }];
}

/** Takes texts out and moves the rest up into the lines left empty, or the holes would tell where the captions were. */
function closedUp(state: PageState, removed: Set<number>): PageState {
  const kept = state.texts.filter((_, text) => !removed.has(text));
  const boxes = [...kept, ...state.fields].map(({ box }) => box);
  const holes: Box[] = [];
  for (const { box } of [...removed].map((text) => state.texts[text]!)) {
    if ([...boxes, ...holes].every((other) => gapY(other, box) >= -2)) holes.push(box);
  }
  const moved = (box: Box): Box => ({
    ...box,
    y: holes.reduce((y, hole) => y - (hole.y < box.y ? hole.height : 0), box.y),
  });
  return {
    ...state,
    texts: kept.map(({ firstLine, lastLine, ...text }) => ({
      ...text,
      box: moved(text.box),
      firstLine: firstLine && moved(firstLine),
      lastLine: lastLine && moved(lastLine),
    })),
    fields: state.fields.map((field) => ({ ...field, box: moved(field.box), links: [] })),
  };
}

function captionNear({ layout, phrases }: Lesson, runsBefore: number, label: string): Phrase | undefined {
  const near = layout.runs.slice(Math.max(0, runsBefore - 2), runsBefore + 1).flatMap((run) => phrases.of(run));
  return near.find(({ wording }) => sameLabel(wording.label, label));
}

/** Text inside the field that repeats the label; null if there is nothing that could be one; undefined if it can't be told. */
function labelInside(field: SnapshotField, label: string): string | null | undefined {
  const inside = internalCandidates(field).map(({ wording }) => wording!.label);
  const stems = new Set(stemsOf(label).filter((stem) => stem.length > 2));
  const repeating = inside.find(
    (text) => !text.includes('@') && (sameLabel(text, label) || stemsOf(text).some((stem) => stems.has(stem))),
  );
  if (repeating) return repeating;
  const isPlainList = field.options.length > 2 && field.options[0]!.value === field.options[0]!.text;
  return inside.length === 0 || isPlainList ? null : undefined;
}
