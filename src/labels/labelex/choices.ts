/** Where the paper is unclear or fails, the readings that the benchmark compares. */
export interface Choices {
  /** The proximity box of a small field: measured in its own widths, or in those of a text box. */
  box: 'literal' | 'widened';
  /** Label and field: the lesser of the two similarities, a missing one counting as 0; the lesser of those there are; or the greater. */
  similarity: 'least' | 'least-present' | 'greatest';
  /** Equation 2's distance, which may be 0: pixels from 1 up, or the normalised distance plus 1. */
  distance: 'pixels' | 'normalised';
  /** What is reconciled: all the mappings that algorithm 1 names, or the likeliest of them by the selector. */
  reconciled: 'all' | 'likeliest';
}

export const CHOICES: Choices = {
  box: 'widened',
  similarity: 'greatest',
  distance: 'pixels',
  reconciled: 'likeliest',
};
