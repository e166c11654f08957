import { nameOfField } from '../forms/names.js';
import type { MatchedFieldFragment, PairFragment } from '../generated/graphql.js';

/** A cell of the heat map. It has no pair if it is not among the best of its row. */
export interface Cell {
  id: string;
  left: MatchedFieldFragment;
  right: MatchedFieldFragment;
  pair: PairFragment | undefined;
}

/** A row for each left field. */
export function cellsOf(
  lefts: MatchedFieldFragment[],
  rights: MatchedFieldFragment[],
  pairs: PairFragment[],
): Cell[][] {
  const byId = new Map(pairs.map((pair) => [`${pair.left.id}.${pair.right.id}`, pair]));
  return lefts.map((left) =>
    rights.map((right) => {
      const id = `${left.id}.${right.id}`;
      return { id, left, right, pair: byId.get(id) };
    }),
  );
}

/** A verdict outranks the score. */
export function isMatch({ pair }: Cell, threshold: number): boolean {
  if (!pair) return false;
  return pair.verdict ? pair.verdict === 'ACCEPTED' : pair.score >= threshold;
}

/** With its group, since "Day" or "Yes" says little alone. */
export function fullNameOf(field: MatchedFieldFragment): string {
  const { group, label } = field.mapping;
  return group && group !== label ? `${group} › ${nameOfField(field)}` : nameOfField(field);
}
