import { gather, getOrInsert } from '../../common/collections.js';
import type { Candidate } from '../candidates.js';
import { linkedTexts } from '../declared.js';
import type { Layout } from '../layout.js';
import type { Phrase } from '../phrases.js';
import { FIELD_FEATURES, type FieldView } from './field-features.js';
import type { Lexicon } from './lexicon.js';
import { LIKENESS_FEATURES, PAIR_FEATURES, pairOf } from './pair-features.js';
import { PHRASE_FEATURES, viewPhrase, WORDING_FEATURES, wordingValuesOf, type WordingValues } from './text-features.js';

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
  private readonly phraseValues = new Map<Phrase, number[]>();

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
    const width = LOCAL_FEATURES.length;
    const rows = new Float32Array(candidates.length * width);
    const fieldWidth = FIELD_FEATURES.write(view, rows, 0);
    const internal = gather(candidates, ({ wording, phrase }) => (wording && !phrase ? [wording.key.core] : []));
    candidates.forEach((candidate, index) => {
      const { wording, phrase } = candidate;
      rows.copyWithin(index * width, 0, fieldWidth);
      let at = this.writeText(candidate, rows, index * width + fieldWidth);
      at = PAIR_FEATURES.write(phrase && pairOf(view, phrase), rows, at);
      LIKENESS_FEATURES.write(
        wording && { view, wording, isInternal: !phrase, internal: phrase ? internal : [] },
        rows,
        at,
      );
    });
    return rows;
  }

  private writeText({ origin, wording, phrase }: Candidate, rows: Float32Array, start: number): number {
    const at = start + WORDING_FEATURES.names.length;
    if (wording) rows.set(this.wordingValues.get(origin)!(wording.raw), start);
    else WORDING_FEATURES.write(undefined, rows, start);
    if (!phrase) return PHRASE_FEATURES.write(undefined, rows, at);
    rows.set(
      getOrInsert(this.phraseValues, phrase, () => this.valuesOf(phrase)),
      at,
    );
    return at + PHRASE_FEATURES.names.length;
  }

  private valuesOf(phrase: Phrase): number[] {
    const isLinked = this.linkedTexts.has(phrase.first) || this.linkedTexts.has(phrase.last);
    return PHRASE_FEATURES.valuesOf(viewPhrase(this.layout, phrase, this.usualFontSize, isLinked));
  }
}
