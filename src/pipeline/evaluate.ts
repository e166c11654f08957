import { summarise, type Judgement, type SliceScores } from '../common/metrics.js';
import { declaredAnswers, judgeLabels } from '../labels/judge.js';
import { labelSnapshot } from '../labels/label-snapshot.js';
import { judgeTypes } from '../matching/types/judge.js';
import { typeSnapshot } from '../matching/types/type-snapshot.js';
import { reportedFields } from '../snapshot/reported-fields.js';
import type { TreeExample } from '../trees/examples.js';
import { judgeTree } from '../trees/judge.js';
import { labelTree } from '../trees/label.js';
import type { TreeModel } from '../trees/model.js';
import { chooseModels, type ModelChoice } from './choose-models.js';
import type { NamedExample } from './examples.js';

export interface Miss extends Pick<Judgement, 'wanted' | 'given' | 'confidence'> {
  /** The page or document. */
  source: string;
  xpath: string;
  /** `label`, `group`, `type` or `node`. */
  what: string;
}

export interface Evaluation {
  slices: Record<string, SliceScores>;
  misses: Miss[];
}

type Judged = { source: string; judgements: Judgement[] }[];

function evaluationOf(judged: Judged): Evaluation {
  const misses = judged.flatMap(({ source, judgements }) =>
    judgements.flatMap(({ item: xpath, slices: [what], wanted, given, right, confidence }) =>
      right || !what || what === 'no label' ? [] : { source, xpath, what, wanted, given, confidence },
    ),
  );
  return { slices: summarise(judged.flatMap(({ judgements }) => judgements)), misses };
}

/** Scores labels, groups and types, as far as the examples know them. A page with no answers is scored on its own links, hidden from the model. */
export async function evaluateForms(examples: NamedExample[], choice: ModelChoice = {}): Promise<Evaluation> {
  const { labels, types } = await chooseModels(choice);
  const judge = (given: NamedExample): Judgement[] => {
    const { snapshot } = given;
    const hideDeclared = given.answers.size === 0;
    const example = hideDeclared ? { ...given, answers: declaredAnswers(snapshot) } : given;
    const mappings = labelSnapshot(snapshot, labels.data, { hideDeclared });
    const asksTypes = [...example.answers.values()].some(({ type }) => type !== undefined);
    const typed = asksTypes ? judgeTypes(example, typeSnapshot(snapshot, mappings, types.data)) : [];
    const xpaths = new Map(reportedFields(snapshot).map(({ field }) => [field.fingerprint, field.xpath]));
    return [...judgeLabels(example, mappings), ...typed].map((each) => ({
      ...each,
      item: xpaths.get(each.item) ?? each.item,
    }));
  };
  return evaluationOf(examples.map((example) => ({ source: example.page, judgements: judge(example) })));
}

export function evaluateTrees(examples: TreeExample[], model: TreeModel): Evaluation {
  return evaluationOf(
    examples.map((example) => ({
      source: example.id,
      judgements: judgeTree(example, labelTree(example.document, model)),
    })),
  );
}
