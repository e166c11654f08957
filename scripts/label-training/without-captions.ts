import { internalCandidates } from '../../src/labels/candidates.js';
import { isChoice } from '../../src/labels/layout.js';
import { lessonsOf, type Lesson } from '../../src/labels/lessons.js';
import type { Phrase } from '../../src/labels/phrases.js';
import { sameLabel } from '../../src/labels/same-label.js';
import type { Answer, Example } from '../../src/labels/types.js';
import { stemsOf } from '../../src/labels/words.js';
import type { SnapshotField } from '../../src/snapshot/types.js';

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
  for (const { field, first, runsBefore } of slots) {
    const label = lesson.answers[first]?.label;
    const caption = label && !isChoice(field) ? captionNear(lesson, runsBefore, label) : undefined;
    if (!caption) continue;
    for (let text = caption.firstRun.first; text <= caption.lastRun.last; text++) removed.add(text);
    const inside = labelInside(field, label!);
    // The heading over a form's first field may fairly be read as its label.
    if (inside || (inside === null && formsSeen.has(field.form))) answers.set(field.fingerprint, { label: inside });
    formsSeen.add(field.form);
  }
  if (answers.size === 0) return [];
  const bare = {
    ...state,
    texts: state.texts.filter((_, text) => !removed.has(text)),
    fields: state.fields.map((field) => ({ ...field, links: [] })),
  };
  return [{ site: example.site, snapshot: { ...example.snapshot, states: [bare] }, answers }];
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
