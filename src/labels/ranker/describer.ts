import { gather } from '../../common/collections.js';
import type { Candidate } from '../candidates.js';
import { linkedTexts } from '../declared.js';
import { writeValues } from '../feature-table.js';
import type { Layout } from '../layout.js';
import type { Phrase } from '../phrases.js';
import { FIELD_FEATURES, type FieldView } from './field-features.js';
import type { Lexicon } from './lexicon.js';
import { LIKENESS_FEATURES, PAIR_FEATURES, pairOf } from './pair-features.js';
import {
  PHRASE_FEATURES,
  viewPhrase,
  WORDING_FEATURES,
  wordingValuesOf,
  type PhraseView,
  type WordingValues,
} from './text-features.js';

/** The features of a candidate taken alone, in the order of a row. */
export const LOCAL_FEATURES = [
  FIELD_FEATURES,
  WORDING_FEATURES,
  PHRASE_FEATURES,
  PAIR_FEATURES,
  LIKENESS_FEATURES,
].flatMap((table) => table.names);

/** Turns the candidates of one state into rows of `LOCAL_FEATURES`. */
export class Describer {
  /** The texts that some field's markup names as its label. */
  readonly linkedTexts: Set<number>;
  private readonly usualFontSize: number;
  private readonly wordingValues: WordingValues;
  /** Where each phrase's own features were first written. */
  private readonly written = new Map<Phrase, Float32Array>();

  constructor(
    readonly layout: Layout,
    readonly lexicon: Lexicon,
  ) {
    const { state, slots, runs } = layout;
    this.linkedTexts = linkedTexts(state);
    this.wordingValues = wordingValuesOf(lexicon);
    const beside = gather(slots, ({ runsBefore }) => runs.slice(Math.max(0, runsBefore - 1), runsBefore + 1));
    const sizes = beside.map((run) => state.texts[run.first]!.fontSize).sort((a, b) => a - b);
    this.usualFontSize = sizes[sizes.length >> 1] || 16;
  }

  rowsOf(view: FieldView, candidates: Candidate[]): Float32Array {
    const rows = new Float32Array(candidates.length * LOCAL_FEATURES.length);
    const ofField = FIELD_FEATURES.valuesOf(view);
    const internal = gather(candidates, ({ wording, phrase }) => (wording && !phrase ? [wording.key.core] : []));
    let at = 0;
    for (const candidate of candidates) {
      const { wording, phrase } = candidate;
      at = writeValues(ofField, rows, at);
      at = phrase ? this.writePhrase(candidate, phrase, rows, at) : this.writeText(candidate, undefined, rows, at);
      at = PAIR_FEATURES.write(phrase && pairOf(view, phrase), rows, at);
      const likeness = wording && { view, wording, isInternal: !phrase, internal: phrase ? internal : [] };
      at = LIKENESS_FEATURES.write(likeness, rows, at);
    }
    return rows;
  }

  /** A phrase is a candidate for several fields, and is measured for the first. */
  private writePhrase(candidate: Candidate, phrase: Phrase, rows: Float32Array, start: number): number {
    const known = this.written.get(phrase);
    if (known) {
      rows.set(known, start);
      return start + known.length;
    }
    const isLinked = this.linkedTexts.has(phrase.first) || this.linkedTexts.has(phrase.last);
    const end = this.writeText(candidate, viewPhrase(this.layout, phrase, this.usualFontSize, isLinked), rows, start);
    this.written.set(phrase, rows.subarray(start, end));
    return end;
  }

  private writeText(
    { origin, wording }: Candidate,
    view: PhraseView | undefined,
    rows: Float32Array,
    start: number,
  ): number {
    const values = wording ? this.wordingValues.get(origin)!(wording.raw) : WORDING_FEATURES.absent;
    return PHRASE_FEATURES.write(view, rows, writeValues(values, rows, start));
  }
}
