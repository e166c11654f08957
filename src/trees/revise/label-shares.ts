/** A change this small is not worth a pass over the node's other labels. */
const UNNOTICED = 1e-4;

/** The probabilities of one label at each node of a tree, among those of all labels. */
export class LabelShares {
  constructor(
    private readonly marginals: Float64Array,
    private readonly width: number,
    private readonly column: number,
  ) {}

  get(node: number): number {
    return this.marginals[node * this.width + this.column]!;
  }

  /** The node's other labels share what is left, as they did before. */
  set(node: number, share: number): void {
    const { marginals, width, column } = this;
    const row = node * width;
    if (Math.abs(share - marginals[row + column]!) < UNNOTICED) return;
    marginals[row + column] = 0;
    let rest = 0;
    for (let cell = row; cell < row + width; cell++) rest += marginals[cell]!;
    if (rest === 0) marginals[row] = 1 - share;
    else for (let cell = row; cell < row + width; cell++) marginals[cell]! *= (1 - share) / rest;
    marginals[row + column] = share;
  }

  /** Gives a node's share to "not labelled". */
  clear(node: number): void {
    this.marginals[node * this.width]! += this.get(node);
    this.marginals[node * this.width + this.column] = 0;
  }
}
