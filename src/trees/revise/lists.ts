import { groupBy } from '../../common/collections.js';
import type { LabelHabit } from '../model.js';
import { attributeOf } from '../node.js';
import type { LabelledUnits, Unit } from '../units.js';
import type { LabelShares } from './label-shares.js';

/** How far the odds are raised, as a power of the factor by which the list would still fall short. */
const PULL = 6;
const MAX_LIFT = 10;
/** What a labelled unit passes on to the siblings that look like it. */
const LIKENESS = 0.7;

/** On an unfamiliar site, all items of a list look less likely at once. Raises their odds alike, if too few are expected. */
export function lengthenList(shares: LabelShares, nodes: number[], { fewest, usual }: LabelHabit): void {
  if (fewest < 2) return;
  const candidates = nodes.filter((node) => shares.get(node) > 1e-7);
  const lifted = (node: number, factor: number): number =>
    (shares.get(node) * factor) / (1 + shares.get(node) * (factor - 1));
  const isEnough = (lift: number): boolean => {
    const factor = Math.exp(lift);
    return lift >= PULL * Math.log(usual / candidates.reduce((sum, node) => sum + lifted(node, factor), 0));
  };
  if (isEnough(0)) return;
  let [low, high] = [0, MAX_LIFT];
  while (high - low > 0.01) {
    const middle = (low + high) / 2;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  for (const node of candidates) shares.set(node, lifted(node, Math.exp(high)));
}

const lookOf = ({ nodes }: Unit): string => nodes.map((node) => `${node.name}.${attributeOf(node, 'class')}`).join();

/** Examples with one author each can't show a second. So a unit passes its label to the siblings with its tags and classes. */
export function spreadToLookalikes(shares: LabelShares, units: Unit[], { hasLookalikes }: LabelHabit): void {
  if (hasLookalikes) return;
  const beliefs = new Map<Unit | null, Map<string, number>>();
  units.forEach((unit, node) => {
    if (shares.get(node) < 0.5 || unit.nodes[0]!.kind !== 'element') return;
    beliefs.set(
      unit.parent,
      (beliefs.get(unit.parent) ?? new Map<string, number>()).set(lookOf(unit), shares.get(node)),
    );
  });
  units.forEach((unit, node) => {
    const belief = LIKENESS * (beliefs.get(unit.parent)?.get(lookOf(unit)) ?? 0);
    if (belief > shares.get(node)) shares.set(node, belief);
  });
}

/** The labels of units that have a sibling with the same tags and classes, but not the same label. */
export function labelsWithLookalikes({ labels, units }: LabelledUnits): string[] {
  const parents = new Set(units.flatMap(({ target, parent }) => (parent && labels.get(target) ? [parent] : [])));
  return [...parents].flatMap(({ children }) =>
    [...groupBy(children, lookOf).values()].flatMap((alike) => {
      const distinct = new Set(alike.map(({ target }) => labels.get(target) ?? null));
      return distinct.size > 1 ? [...distinct].filter((label) => label !== null) : [];
    }),
  );
}
