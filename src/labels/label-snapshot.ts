import { rounded } from '../common/rounded.js';
import type { PageState, Snapshot } from '../snapshot/types.js';
import type { Decision, Rated } from './decision.js';
import { labelLinks, withDeclared } from './declared.js';
import { distance, onOneLine } from './geometry.js';
import { groupsOf, type CaptionReader } from './groups.js';
import { hintOf } from './hints.js';
import { decideByEnsemble } from './labelex/decide.js';
import { Layout, type Slot } from './layout.js';
import type { LabelModel } from './model.js';
import { Phrases, type Phrase } from './phrases.js';
import { rankFields } from './ranker/rank.js';
import type { Mapping, Mappings, ScoredCandidate } from './types.js';
import { isReadable, marksRequired, wordingOf } from './wording.js';

export interface LabelOptions {
  /** Reads the page as if its author had linked no label to a field, which is how a model is judged on declared labels. */
  hideDeclared?: boolean;
}

const KEPT_CANDIDATES = 5;

export function labelSnapshot(
  snapshot: Snapshot,
  model: LabelModel,
  { hideDeclared = false }: LabelOptions = {},
): Mappings {
  const mappings: Mappings = new Map();
  for (const state of snapshot.states) {
    labelState(state, model, hideDeclared).forEach((mapping, index) => {
      const { fingerprint, repeated } = state.fields[index]!;
      if (!repeated) mappings.set(fingerprint, mapping);
    });
  }
  return mappings;
}

function labelState(state: PageState, model: LabelModel, hideDeclared: boolean): Mapping[] {
  const layout = new Layout(state);
  const phrases = new Phrases(layout);
  const reading: { decisions: Decision[]; captionReader?: (decisions: Decision[]) => CaptionReader } =
    model.algorithm === 'ranker'
      ? rankFields(layout, phrases, model)
      : { decisions: decideByEnsemble(layout, phrases, model) };
  const visible = hideDeclared
    ? reading.decisions
    : withDeclared(layout, phrases, reading.decisions, model.algorithm === 'ranker');
  const decisions = visible.map((decision, index) => orAttribute(decision, layout.slots[index]!));
  const groups = groupsOf(layout, phrases, decisions, reading.captionReader?.(decisions));

  const captions = new Uint8Array(state.texts.length);
  for (const phrase of [...decisions.map(({ chosen }) => chosen.phrase), ...groups]) {
    if (phrase) captions.fill(1, phrase.first, phrase.last + 1);
  }
  return layout.slots.map((slot, index) => {
    const { chosen, confidence, source, rated } = decisions[index]!;
    const label = chosen.wording?.label ?? null;
    return {
      label,
      labelBox: chosen.phrase && !chosen.phrase.lead.unseen ? chosen.phrase.box : null,
      group: groups[index]?.wording.label ?? null,
      hint: hintOf(layout, slot, label, chosen.phrase, captions),
      required: isRequired(layout, slot, decisions[index]!, groups[index]),
      confidence: rounded(confidence),
      source,
      candidates: distinctCandidates(rated).map(scoredCandidate),
    };
  });
}

/** `aria-label` and `title` serve where nothing visible does. */
function orAttribute(decision: Decision, { field }: Slot): Decision {
  const text = decision.chosen.wording
    ? undefined
    : [field.ariaLabel, field.title].find((some) => some && isReadable(some));
  const wording = text ? wordingOf(text) : undefined;
  return wording?.label
    ? { ...decision, chosen: { origin: 'text', wording, phrase: undefined }, source: 'attribute' }
    : decision;
}

function isRequired(
  { state }: Layout,
  { field }: Slot,
  { chosen, source }: Decision,
  group: Phrase | undefined,
): boolean {
  if (field.constraints.required) return true;
  const texts = [chosen.wording?.raw ?? '', field.placeholder ?? ''];
  if (source === 'declared') for (const { text } of labelLinks(field)) texts.push(text);
  for (const phrase of [chosen.phrase, field.kind === 'checkbox' ? undefined : group]) {
    if (!phrase) continue;
    texts.push(phrase.wording.raw);
    // A mark is often an element of its own, just outside the caption's words.
    for (const mark of [state.texts[phrase.first - 1], state.texts[phrase.last + 1]]) {
      const isAttached =
        mark &&
        mark.text.length < 20 &&
        (mark.run === phrase.lead.run || (distance(mark.box, phrase.box) < 12 && onOneLine(mark.box, phrase.box)));
      if (isAttached) texts.push(mark.text);
    }
  }
  return texts.some(marksRequired);
}

/** The best few, each wording once. */
export function distinctCandidates<T extends Rated>(rated: T[]): T[] {
  const distinct: T[] = [];
  for (const entry of rated) {
    const label = entry.candidate.wording?.label;
    const twin = distinct.find(({ candidate }) => candidate.wording?.label === label);
    if (!twin && distinct.push(entry) === KEPT_CANDIDATES) break;
  }
  return distinct;
}

export function scoredCandidate({ candidate, score }: Rated): ScoredCandidate {
  return { text: candidate.wording?.label ?? null, box: candidate.phrase?.box ?? null, score: rounded(score) };
}
