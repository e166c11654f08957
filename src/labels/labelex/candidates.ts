import { internalCandidates, proximityBox, runsNear, textCandidate, type Candidate } from '../candidates.js';
import type { Layout, Slot } from '../layout.js';
import type { Phrases } from '../phrases.js';
import type { Choices } from './choices.js';

/** Keeps the work for a field bounded however large its box or dense the page. */
const MOST_RUNS = 40;

/** §3: the runs of text in the field's proximity box, inside the form element or not, and its internal labels. */
export function proximityCandidates(
  layout: Layout,
  phrases: Phrases,
  { field, box }: Slot,
  choices: Choices,
): Candidate[] {
  const within = choices.box === 'literal' ? proximityBox(box, { width: 0, height: 0 }) : proximityBox(box);
  const near = runsNear(layout, box, within).slice(0, MOST_RUNS);
  return [...internalCandidates(field), ...near.flatMap((run) => phrases.whole(run) ?? []).map(textCandidate)];
}
