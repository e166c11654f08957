import { gather } from '../common/collections.js';
import { isChoice } from '../common/is-choice.js';
import type { Box, SnapshotField } from '../snapshot/types.js';
import { distance } from './geometry.js';
import { type Layout, type Run, type Slot } from './layout.js';
import type { Phrase, Phrases } from './phrases.js';

import { isReadable, wordingOf, type Wording } from './wording.js';

export const ORIGINS = ['none', 'text', 'placeholder', 'value', 'option'] as const;

/** A possible label: text on the page, text inside the field (the paper's internal label), or none. */
export interface Candidate {
  origin: (typeof ORIGINS)[number];
  wording: Wording | undefined;
  /** Only for text on the page. */
  phrase: Phrase | undefined;
}

export const NO_LABEL: Candidate = { origin: 'none', wording: undefined, phrase: undefined };

/** The paper's x and y (§3). */
const REACH = { widths: 3, heights: 5 };
/** A field counts as at least this large, or a radio button would reach only 39 pixels sideways. */
const LEAST_FIELD = { width: 120, height: 20 };
const NEAREST_RUNS = 3;
const RUNS_BEFORE = 3;

export function proximityBox(box: Box, least = LEAST_FIELD): Box {
  const reachX = REACH.widths * Math.max(box.width, least.width);
  const reachY = REACH.heights * Math.max(box.height, least.height);
  return { x: box.x - reachX, y: box.y - reachY, width: box.width + 2 * reachX, height: box.height + 2 * reachY };
}

/** The runs in a field's proximity box, nearest first. */
export function runsNear(layout: Layout, box: Box, within = proximityBox(box)): Run[] {
  return layout
    .runsIn(within)
    .map((run) => ({ run, away: distance(box, run.box) }))
    .sort((a, b) => a.away - b.away || a.run.index - b.run.index)
    .map(({ run }) => run);
}

/** The nearest runs of the proximity box, the first straight ahead each way however far, and those next in the markup. */
function candidateRuns(layout: Layout, { box, runAhead, runsBefore }: Slot): Run[] {
  return [
    ...runsNear(layout, box).slice(0, NEAREST_RUNS),
    ...runAhead.filter((run) => run !== undefined),
    ...layout.runs.slice(Math.max(0, runsBefore - RUNS_BEFORE), runsBefore + 1),
  ];
}

export function textCandidates(runs: Run[], phrases: Phrases): Candidate[] {
  const found = new Set<Phrase>();
  for (const run of runs) for (const phrase of phrases.of(run)) found.add(phrase);
  return [...found].map(textCandidate);
}

export function textCandidate(phrase: Phrase): Candidate {
  return { origin: 'text', wording: phrase.wording, phrase };
}

/** What a field shows before anyone touches it. */
export function internalCandidates(field: SnapshotField): Candidate[] {
  if (isChoice(field)) return [];
  const { placeholder, defaultValue, options } = field;
  const [first, shown] = [options[0], options.find((option) => option.selected)];
  const texts: [Candidate['origin'], string | null | undefined][] =
    field.kind === 'select' && first
      ? [
          ['placeholder', field.custom ? placeholder : null],
          ['option', first.text],
          ['value', shown === first ? null : shown?.text],
        ]
      : [
          ['placeholder', placeholder],
          ['value', defaultValue],
        ];
  return gather(texts, ([origin, text]) =>
    text && isReadable(text) ? [{ origin, wording: wordingOf(text), phrase: undefined }] : [],
  ).filter(({ wording }) => wording.label);
}

/** Everything that the ranker chooses among for a field. */
export function candidatesOf(layout: Layout, phrases: Phrases, slot: Slot): Candidate[] {
  return [NO_LABEL, ...internalCandidates(slot.field), ...textCandidates(candidateRuns(layout, slot), phrases)];
}
