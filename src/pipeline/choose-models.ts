import { InputError } from '../common/errors.js';
import { readModel, type Model } from './model-file.js';
import { GENERIC_DOMAIN, readShippedModel } from './shipped-models.js';

export interface ModelChoice {
  /** Whose shipped models to use. A domain that has none of a kind uses `generic`'s. */
  domain?: string;
  /** Models, or their files, that replace the shipped ones: at most one of labels and one of types. */
  models?: (Model | string)[];
}

export interface ChosenModels {
  labels: Model<'LABELS'>;
  types: Model<'FIELD_TYPES'>;
}

export async function chooseModels({ domain = GENERIC_DOMAIN, models = [] }: ModelChoice = {}): Promise<ChosenModels> {
  const given = await Promise.all(models.map((model) => (typeof model === 'string' ? readModel(model) : model)));
  if (given.some((model) => model.kind === 'TREE')) {
    throw new InputError('A TREE model labels documents, not forms. Use it with `formlex tree label`.');
  }
  const choose = async <Kind extends 'LABELS' | 'FIELD_TYPES'>(kind: Kind): Promise<Model<Kind>> => {
    const [model, another] = given.filter((candidate) => candidate.kind === kind);
    if (another) throw new InputError(`Two ${kind} models were given. Give at most one of each kind.`);
    return (model as Model<Kind> | undefined) ?? readShippedModel(kind, domain);
  };
  const [labels, types] = await Promise.all([choose('LABELS'), choose('FIELD_TYPES')]);
  return { labels, types };
}
