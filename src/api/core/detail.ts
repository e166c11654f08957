import { UseMiddleware } from 'type-graphql';

/** Reads a field from the row's JSON column `details`, under the field's own name unless another is given. */
export function Detail(name?: string): PropertyDecorator {
  return UseMiddleware(async ({ root, info }) => root.details[name ?? info.fieldName] ?? null) as PropertyDecorator;
}
