import Flatbush from 'flatbush';
import type { Box, PageState, SnapshotField } from '../snapshot/types.js';
import { bottom, right, union } from './geometry.js';
import { outlineOf, type OutlineNode } from './outline.js';
import { traceSightLines, type Sighted } from './sight-lines.js';
import { isReadable } from './wording.js';

/** Texts that flow together and have something to read. */
export interface Run extends Sighted<Run, Slot> {
  index: number;
  /** Indexes into the state's texts. */
  first: number;
  last: number;
  unseen: boolean;
  fieldsBefore: number;
}

/** What a caption is sought for: a field, or several that follow one another. */
export interface Slot extends Sighted<Run, Slot> {
  /** The first, if there are several. */
  field: SnapshotField;
  /** Indexes into the state's fields. */
  first: number;
  last: number;
  node: OutlineNode;
  /** How many runs come before its first field. */
  runsBefore: number;
}

/** A state of a page, indexed for finding what lies near what. */
export class Layout {
  readonly outline: OutlineNode[];
  readonly runs: Run[] = [];
  /** One for each field. */
  readonly slots: Slot[] = [];
  /** For each text: its run, unless that has nothing to read. */
  readonly runOfText: (Run | undefined)[] = [];
  /** For each text, and for the end: how many runs start before it. */
  private readonly runsStarted: number[] = [];
  private readonly seenRuns: Run[];
  private readonly index: Flatbush | undefined;

  constructor(readonly state: PageState) {
    this.outline = outlineOf(state);
    this.findRuns();
    let runsBefore = 0;
    state.fields.forEach((field, first) => {
      while (runsBefore < this.runs.length && this.runs[runsBefore]!.fieldsBefore <= first) runsBefore++;
      const node = this.outline[field.node]!;
      this.slots.push({ box: field.box, runAhead: [], fieldAhead: [], field, first, last: first, node, runsBefore });
    });
    this.seenRuns = this.runs.filter((run) => !run.unseen);
    traceSightLines(this.seenRuns, this.slots);
    if (this.seenRuns.length === 0) return;
    this.index = new Flatbush(this.seenRuns.length);
    for (const { box } of this.seenRuns) this.index.add(box.x, box.y, right(box), bottom(box));
    this.index.finish();
  }

  /** The visible runs that touch a box. */
  runsIn(box: Box): Run[] {
    return this.index?.search(box.x, box.y, right(box), bottom(box)).map((at) => this.seenRuns[at]!) ?? [];
  }

  /** How many runs have text within a node. */
  runCount({ firstText, lastText }: OutlineNode): number {
    if (lastText < 0) return 0;
    const startsEarlier = (this.runOfText[firstText]?.first ?? firstText) < firstText;
    return this.runsStarted[lastText + 1]! - this.runsStarted[firstText]! + Number(startsEarlier);
  }

  /** The box around a range of texts, leaving out unseen ones unless all are. */
  boxOf(first: number, last: number): Box {
    const { texts } = this.state;
    let box: Box | undefined;
    for (let index = first; index <= last; index++) {
      const text = texts[index]!;
      if (!text.unseen) box = box ? union(box, text.box) : text.box;
    }
    return box ?? texts[first]!.box;
  }

  private findRuns(): void {
    const { texts, fields } = this.state;
    let fieldsBefore = 0;
    for (let first = 0, last = 0; first < texts.length; first = ++last) {
      while (texts[last + 1]?.run === texts[first]!.run) last++;
      while (fieldsBefore < fields.length && fields[fieldsBefore]!.order < texts[first]!.order) fieldsBefore++;
      const readable = texts.slice(first, last + 1).filter(({ text }) => isReadable(text));
      const index = this.runs.length;
      if (readable.length > 0) {
        const unseen = readable.every((text) => text.unseen);
        const box = this.boxOf(first, last);
        this.runs.push({ box, runAhead: [], fieldAhead: [], index, first, last, unseen, fieldsBefore });
      }
      for (let text = first; text <= last; text++) {
        this.runOfText.push(this.runs[index]);
        this.runsStarted.push(text === first ? index : this.runs.length);
      }
    }
    this.runsStarted.push(this.runs.length);
  }
}
