import { DATE_PARTS, DATE_SUBJECTS, partOf } from './contrasts.js';
import type { Profile } from './profile.js';
import type { Vector } from './vectors.js';

/** Adds to the meanings of a form's questions what follows from those beside them. */
export function readNeighbours(profiles: Profile[]): void {
  readSplitDates(profiles);
  readSecondBoxes(profiles);
  readRanges(profiles);
}

/** Boxes for the day, the month and the year of one date share what any of them says of it. */
function readSplitDates(profiles: Profile[]): void {
  const parts = profiles.map(({ meaning }) => partOf(meaning, DATE_PARTS));
  for (let start = 0, end: number; start < profiles.length; start = Math.max(end, start + 1)) {
    for (end = start; parts[end] && !parts.slice(start, end).includes(parts[end]);) end++;
    if (end - start < 2) continue;
    const run = profiles.slice(start, end);
    const subject: Vector = new Map([['date', 0.5]]);
    for (const [term, weight] of run.flatMap(({ meaning }) => [...meaning])) {
      if (DATE_SUBJECTS.includes(term)) subject.set(term, Math.max(weight, subject.get(term) ?? 0));
    }
    for (const { meaning } of run) for (const [term, weight] of subject) meaning.set(term, weight);
  }
}

/** A second password or e-mail box repeats the first, and a second address box goes on from it. */
function readSecondBoxes(profiles: Profile[]): void {
  for (const [index, { meaning, question }] of profiles.entries()) {
    const before = profiles[index - 1];
    const continues = (term: string): boolean =>
      before?.question.kind === question.kind && meaning.get(term)! > 0.4 && before.meaning.get(term)! > 0.4;
    if (meaning.has('email') || meaning.has('password')) {
      const isSecond = meaning.delete('second');
      const isRepeat = question.kind === 'password' ? continues('password') : isSecond && continues('email');
      if (isRepeat && !before!.meaning.has('confirm') && !meaning.has('new')) meaning.set('confirm', 1);
      if (isRepeat && question.kind === 'password' && meaning.has('confirm')) before!.meaning.set('new', 0.6);
    } else if (continues('address') && !before!.meaning.has('email') && !meaning.has('third')) {
      meaning.set(before!.meaning.has('second') || before!.meaning.has('third') ? 'third' : 'second', 1);
    }
  }
}

const RANGE_WORD = /^(to|and|[-–]|bis|à|до):?$/i;
const RANGED = ['price', 'age', 'year', 'date', 'quantity', 'income', 'min'];

/** In "Price [ ] to [ ]" both boxes are about the price: the first is its minimum, and the second its maximum. */
function readRanges(profiles: Profile[]): void {
  for (const [index, { meaning, question, valueKind }] of profiles.entries()) {
    const before = profiles[index - 1];
    if (before?.question.kind !== question.kind || before.valueKind !== valueKind) continue;
    const own = question.label.replace(before.question.label, '').trim();
    // "From" and "To" alone, or of airports, are the two ends of a journey.
    const isJourney =
      valueKind === null && before.meaning.has('from') && !RANGED.some((term) => before.meaning.has(term));
    if (!RANGE_WORD.test(own) || isJourney || before.meaning.has('max')) continue;
    before.meaning.delete('from');
    meaning.delete('to');
    for (const [term, weight] of before.meaning) if (term !== 'min') meaning.set(term, weight);
    before.meaning.set('min', 0.7);
    meaning.set('max', 0.7);
  }
}
