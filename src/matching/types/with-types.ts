import type { Field } from '../field.js';
import type { TypeModel } from './model.js';
import { typeForm } from './type-snapshot.js';

/** Copies of a plain list of fields, each with the type that the model gives it. Needs no page. */
export function withTypes<F extends Field>(fields: readonly F[], model: TypeModel): F[] {
  const typings = typeForm({ fields }, model);
  return fields.map((field) => {
    const { name, confidence } = typings.get(field)!;
    return { ...field, type: name, typeConfidence: confidence };
  });
}
