import type { Box, SnapshotText } from '../snapshot/types.js';
import type { Layout, Run } from './layout.js';
import { meetingOf, type OutlineNode } from './outline.js';
import { gapX } from './geometry.js';
import { isReadable, isRequiredBadge, wordingOf, type Wording } from './wording.js';

/** A stretch of the page's text that could be read as one caption. */
export interface Phrase {
  wording: Wording;
  /** Indexes into the state's texts. */
  first: number;
  last: number;
  firstRun: Run;
  lastRun: Run;
  box: Box;
  /** The innermost element that holds it all. */
  node: OutlineNode;
  /** Its first readable text, which stands for its style. */
  lead: SnapshotText;
}

const MOST_RUNS = 6;
const MOST_TEXTS = 24;
/** Of a run with many texts, only so many at each end are read apart from the rest. */
const END_TEXTS = 3;

/** The phrases that start or end in a run: the run, each of its texts, and the small elements around them. */
export class Phrases {
  private readonly byRun: Phrase[][] = [];
  private readonly byRange = new Map<number, Phrase | undefined>();

  constructor(private readonly layout: Layout) {}

  of(run: Run): Phrase[] {
    return (this.byRun[run.index] ??= this.find(run));
  }

  /** The phrase that is the run itself. */
  whole(run: Run): Phrase | undefined {
    return this.between(run.first, run.last);
  }

  private find(run: Run): Phrase[] {
    const { outline, state } = this.layout;
    const found = new Set([this.whole(run)]);
    for (let index = run.first; index <= run.last; index++) {
      if (index - run.first >= END_TEXTS && run.last - index >= END_TEXTS) continue;
      found.add(this.between(index, index));
      for (let node = outline[state.texts[index]!.node]; node && this.isSmall(node); node = node.parent) {
        found.add(this.between(node.firstText, node.lastText));
      }
    }
    found.add(this.withNextLine(this.layout.runs[run.index - 1])).add(this.withNextLine(run));
    return [...found].filter((phrase) => phrase !== undefined);
  }

  /** A caption that a `<br>` breaks in two. */
  private withNextLine(run: Run | undefined): Phrase | undefined {
    const { runs, state } = this.layout;
    const next = run && runs[run.index + 1];
    const isBroken =
      next?.fieldsBefore === run?.fieldsBefore && next && state.texts[run.last]!.node === state.texts[next.first]!.node;
    return isBroken ? this.between(run.first, next.last) : undefined;
  }

  private isSmall(node: OutlineNode): boolean {
    return node.fields <= 1 && node.lastText - node.firstText < MOST_TEXTS && this.layout.runCount(node) <= MOST_RUNS;
  }

  /** Ranges that differ only in the punctuation at their ends are one phrase, which takes that punctuation in. */
  between(from: number, to: number): Phrase | undefined {
    const { texts } = this.layout.state;
    while (from <= to && !isReadable(texts[from]!.text)) from++;
    while (from <= to && !isReadable(texts[to]!.text)) to--;
    if (from > to) return undefined;
    const range = from * texts.length + to;
    if (!this.byRange.has(range)) this.byRange.set(range, this.create(from, to));
    return this.byRange.get(range);
  }

  private create(from: number, to: number): Phrase | undefined {
    const { runOfText, outline, state } = this.layout;
    const { texts } = state;
    const [firstRun, lastRun] = [runOfText[from]!, runOfText[to]!];
    let [first, last] = [from, to];
    while (first > firstRun.first && !isReadable(texts[first - 1]!.text)) first--;
    while (last < lastRun.last && !isReadable(texts[last + 1]!.text)) last++;
    const wording = wordingOf(joinTexts(texts.slice(first, last + 1)));
    if (!wording.label) return undefined;
    const node = meetingOf(outline[texts[from]!.node]!, outline[texts[to]!.node]!).common;
    return { wording, first, last, firstRun, lastRun, box: this.layout.boxOf(first, last), node, lead: texts[from]! };
  }
}

/** A text that only repeats the one before it, as an icon's `alt` does, is read once. */
export function joinTexts(texts: SnapshotText[]): string {
  let joined = '';
  texts.forEach((text, index) => {
    const before = texts[index - 1];
    if (before && text.text.length > 2 && before.text.trim() === text.text.trim()) return;
    if (before && isRequiredBadge(text.text)) joined += ` (${text.text.trim()})`;
    else joined += before && areApart(before, text) ? ` ${text.text}` : text.text;
  });
  return joined;
}

/** Texts that touch on one line are parts of one word, unless a capital starts the second. */
function areApart(before: SnapshotText, text: SnapshotText): boolean {
  if (before.run !== text.run || before.unseen || text.unseen || before.origin === 'alt' || text.origin === 'alt')
    return true;
  const [end, start] = [before.lastLine ?? before.box, text.firstLine ?? text.box];
  return gapX(end, start) > 2 || /\p{Ll}\p{Lu}/u.test(before.text.slice(-1) + text.text.slice(0, 1));
}
