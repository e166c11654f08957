import { gather } from '../../common/collections.js';
import { isChoice } from '../../common/is-choice.js';
import type { ForestScorer } from '../../learn/forest.js';
import { softmax } from '../../learn/softmax.js';
import { NO_LABEL, textCandidates, type Candidate } from '../candidates.js';
import type { Decision } from '../decision.js';
import { FeatureTable, writeValues } from '../feature-table.js';
import { onOneLine, union } from '../geometry.js';
import { type Layout, type Run, type Slot } from '../layout.js';
import { meetingOf } from '../outline.js';
import type { Phrase, Phrases } from '../phrases.js';
import { prominenceOf } from '../prominence.js';
import { DIRECTIONS, UP } from '../sight-lines.js';
import type { Ballot } from './ballot.js';
import { LOCAL_FEATURES, type Describer } from './describer.js';
import { nameLikeness } from '../field-sets.js';
import { viewField } from './field-features.js';

/** A state whose fields have their labels. */
export interface Labelled {
  describer: Describer;
  phrases: Phrases;
  decisions: Decision[];
  first: ForestScorer;
}

interface SetView {
  set: Slot[];
  labels: Candidate[];
}

const RUNS_BEFORE = 4;

/** Labels that name a part of a value rather than a value. */
const PART =
  /^(d+|m+|y+|j+|t+|a+|day|month|year|hours?|minutes?|min(imum)?|max(imum)?|from|to|and|first|last|middle|area(code)?|prefix|number|ext|tag|monat|jahr|von|bis|jour|mois|année|de|à|día|dia|mes|mês|año|ano|giorno|mese|anno|dag|maand|jaar|dzień|miesiąc|rok|день|месяц|год|от|до|年|月|日|姓|名|セイ|メイ|년|월|일)$/;

const shareOf = <T>(items: T[], test: (item: T) => unknown): number => items.filter(test).length / items.length;

const SET_FEATURES = new FeatureTable<SetView>({
  members: ({ set }) => set.length,
  membersAreChoices: ({ set }) => isChoice(set[0]!.field),
  membersAreRadios: ({ set }) => set[0]!.field.kind === 'radio',
  shareOfSelects: ({ set }) => shareOf(set, ({ field }) => field.kind === 'select'),
  membersOnOneLine: ({ set }) => onOneLine(set[0]!.box, set.at(-1)!.box),
  memberWidth: ({ set }) => set.reduce((sum, { box }) => sum + box.width, 0) / set.length,
  memberNameLikeness: ({ set }) => nameLikeness(set[0]!.field, set[1]?.field),
  shareOfInternalLabels: ({ labels }) => shareOf(labels, ({ wording, phrase }) => wording && !phrase),
  shareOfPartLabels: ({ labels }) => shareOf(labels, ({ wording }) => wording && PART.test(wording.key.core)),
  shareOfDistinctLabels: ({ labels }) => new Set(labels.map(({ wording }) => wording?.label)).size / labels.length,
  memberLabelLength: ({ labels }) =>
    labels.reduce((sum, { wording }) => sum + (wording?.label.length ?? 0), 0) / labels.length,
});

interface CaptionView {
  phrase: Phrase | undefined;
  score: number;
  chance: number;
  /** The fields whose label it is. */
  readers: Slot[];
  slot: Slot;
  /** The label of the set's last field, if that is text on the page. */
  memberLabel: Phrase | undefined;
}

const isMember = ({ first, last }: Slot, other: Slot): boolean => other.first >= first && other.first <= last;

const CAPTION_FEATURES = new FeatureTable<CaptionView>({
  scoreAsLabel: ({ score }) => score,
  chanceAsLabel: ({ chance }) => chance,
  labelOfFirstMember: ({ readers, slot }) => readers[0]?.first === slot.first,
  labelOfFields: ({ readers }) => readers.length,

  prominenceOverLabels: ({ phrase, memberLabel }) =>
    phrase && memberLabel ? prominenceOf(phrase.lead) - prominenceOf(memberLabel.lead) : -9,
});

export const GROUP_FEATURES = [...LOCAL_FEATURES, ...SET_FEATURES.names, ...CAPTION_FEATURES.names];

/**
 * The captions that a set of fields may share. The set, with its own labels, is read as one large field, so that what
 * the first pass learned from thousands of labels serves for groups, of which there are few to learn from.
 */
export function groupBallot(
  { describer, phrases, decisions, first }: Labelled,
  set: Slot[],
  readers: (Slot[] | undefined)[],
): Ballot {
  const { layout } = describer;
  const labels = set.map((member) => decisions[member.first]!.chosen);
  const slot = slotOfSet(layout, set, labels, readers);
  const view = viewField(layout, slot);
  const before = layout.runs.slice(Math.max(0, slot.runsBefore - RUNS_BEFORE), slot.runsBefore);
  // The label of a box may be the caption of them all, as in "Price [ ] to [ ]"; that of a choice never is.
  const areChoices = isChoice(set[0]!.field);
  const isFree = (run: Run | undefined): run is Run =>
    run !== undefined && (!readers[run.index] || (!areChoices && isMember(slot, readers[run.index]![0]!)));
  const runs = [...before, slot.runAhead[UP], slot.runAhead[view.start], labels[0]!.phrase?.firstRun].filter(isFree);
  const repeatsChoice = ({ wording }: Candidate): boolean =>
    areChoices && wording!.key.whole === labels[0]!.wording?.key.whole;
  const candidates = [NO_LABEL, ...textCandidates(runs, phrases).filter((candidate) => !repeatsChoice(candidate))];

  const local = describer.rowsOf(view, candidates);
  const scores = first.score(local);
  const chances = softmax(scores);
  const [localWidth, width] = [LOCAL_FEATURES.length, GROUP_FEATURES.length];
  const rows = new Float32Array(candidates.length * width);
  const ofSet = SET_FEATURES.valuesOf({ set, labels });
  candidates.forEach(({ phrase }, index) => {
    rows.set(local.subarray(index * localWidth, (index + 1) * localWidth), index * width);
    const at = writeValues(ofSet, rows, index * width + localWidth);
    const ofPhrase = (phrase && readers[phrase.firstRun.index]) ?? [];
    const caption = {
      phrase,
      score: scores[index]! - scores[0]!,
      chance: chances[index]!,
      readers: ofPhrase,
      slot,
      memberLabel: labels.at(-1)!.phrase,
    };
    CAPTION_FEATURES.write(caption, rows, at);
  });
  return { view, candidates, rows };
}

function slotOfSet(layout: Layout, set: Slot[], labels: Candidate[], readers: (Slot[] | undefined)[]): Slot {
  const [head, tail] = [set[0]!, set.at(-1)!];
  const isOwnLabel = (run: Run | undefined): boolean => {
    const ofRun = run && readers[run.index];
    return ofRun?.length === 1 && ofRun[0]!.first >= head.first && ofRun[0]!.first <= tail.first;
  };
  const ownLabels = gather(labels, ({ phrase }) =>
    phrase && isOwnLabel(phrase.firstRun) && !phrase.lead.unseen ? [phrase] : [],
  );
  const box = [...set, ...ownLabels].map((part) => part.box).reduce(union);
  let { runsBefore } = head;
  while (isOwnLabel(layout.runs[runsBefore - 1])) runsBefore--;
  const runAhead = DIRECTIONS.map((direction) => {
    let run = head.runAhead[direction];
    while (run && isOwnLabel(run)) run = run.runAhead[direction];
    return (
      run ??
      (ownLabels[0] && !isOwnLabel(ownLabels[0].firstRun.runAhead[direction])
        ? ownLabels[0].firstRun.runAhead[direction]
        : undefined)
    );
  });
  const fieldAhead = DIRECTIONS.map((direction) =>
    [head, tail]
      .map((end) => end.fieldAhead[direction])
      .find((other) => other && (other.first < head.first || other.first > tail.first)),
  );
  const field = {
    ...head.field,
    kind: 'select' as const,
    options: [],
    placeholder: undefined,
    ariaLabel: undefined,
    title: undefined,
  };
  const node = meetingOf(head.node, tail.node).common;
  return { box, runAhead, fieldAhead, field, first: head.first, last: tail.first, node, runsBefore };
}
