import { getOrInsert } from '../../common/collections.js';
import type { Candidate } from '../candidates.js';
import { linkedTexts } from '../declared.js';
import type { Layout } from '../layout.js';
import type { Phrase } from '../phrases.js';
import { FIELD_FEATURES, type FieldView } from './field-features.js';
import type { Lexicon } from './lexicon.js';
import { LIKENESS_FEATURES, PAIR_FEATURES, pairOf } from './pair-features.js';
import { PHRASE_FEATURES, viewPhrase, viewWording, WORDING_FEATURES } from './text-features.js';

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
  /** Where each phrase's own features were first written. */
  private readonly written = new Map<Phrase, Float32Array>();

  constructor(
    readonly layout: Layout,
    readonly lexicon: Lexicon,
  ) {
    const { state, slots, runs } = layout;
    this.linkedTexts = linkedTexts(state);
    const beside = slots.flatMap(({ runsBefore }) => runs.slice(Math.max(0, runsBefore - 1), runsBefore + 1));
    const sizes = Float64Array.from(beside, (run) => state.texts[run.first]!.fontSize).sort();
    this.usualFontSize = sizes[sizes.length >> 1] || 16;
  }

  rowsOf(view: FieldView, candidates: Candidate[]): Float32Array {
    const width = LOCAL_FEATURES.length;
    const rows = new Float32Array(candidates.length * width);
    const fieldWidth = FIELD_FEATURES.write(view, rows, 0);
    const internal = candidates.flatMap(({ wording, phrase }) => (wording && !phrase ? wording.key.core : []));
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

  private writeText(candidate: Candidate, rows: Float32Array, start: number): number {
    const { phrase } = candidate;
    const write = (): number => {
      const at = WORDING_FEATURES.write(viewWording(candidate, this.lexicon), rows, start);
      const isLinked =
        phrase !== undefined && (this.linkedTexts.has(phrase.first) || this.linkedTexts.has(phrase.last));
      return PHRASE_FEATURES.write(phrase && viewPhrase(this.layout, phrase, this.usualFontSize, isLinked), rows, at);
    };
    if (!phrase) return write();
    const values = getOrInsert(this.written, phrase, () => rows.subarray(start, write()));
    rows.set(values, start);
    return start + values.length;
  }
}
