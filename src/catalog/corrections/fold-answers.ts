import type { Answer } from '../../labels/types.js';

export const ASPECTS = ['label', 'group', 'type'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Later answers overrule earlier ones, aspect by aspect. Other wordings of a label go with that label. */
export function foldAnswers(answers: Answer[]): Answer {
  return answers.reduce((folded, answer) => {
    const { accept: _accept, ...withoutWordings } = folded;
    const replacesLabel = answer.label !== undefined && answer.label !== folded.label;
    return { ...(replacesLabel ? withoutWordings : folded), ...answer };
  }, {});
}

/** Whether `answer` states, for one of the aspects, something other than `other` does. */
export function differs(answer: Answer, other: Answer, aspects: readonly Aspect[] = ASPECTS): boolean {
  return aspects.some((aspect) => answer[aspect] !== undefined && answer[aspect] !== other[aspect]);
}
