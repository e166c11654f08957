import type { Judgement } from '../../common/metrics.js';
import type { Example } from '../../labels/types.js';
import type { Typing } from './type-snapshot.js';

/** Holds typings against the answers that give a type. A field that was not reported counts as given none. */
export function judgeTypes({ answers }: Example, typings: Map<string, Typing>): Judgement[] {
  return [...answers].flatMap(([item, { type: wanted }]): Judgement[] => {
    if (wanted === undefined) return [];
    const { name: given = null, confidence } = typings.get(item) ?? {};
    return [{ item, slices: ['type'], wanted, given, right: given === wanted, confidence }];
  });
}
