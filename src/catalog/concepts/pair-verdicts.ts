import { InputError } from '../../common/errors.js';
import type { PairVerdict, Verdict } from '../../matching/field.js';
import type { Element } from '../../store/generated/client.js';
import { newId } from '../../store/new-id.js';
import type { Transaction } from '../../store/store.js';
import { lockForVerdict } from './lock-schema.js';

/** Says whether two elements ask for the same thing, in either order. A null verdict withdraws the standing one. */
export async function judgePair(
  tx: Transaction,
  [left, right]: [Element, Element],
  verdict: Verdict | null,
  author: string,
): Promise<void> {
  if (left.formId === right.formId) throw new InputError('Both elements are in one form. A correspondence joins two.');
  await lockForVerdict(tx, left.domainId);
  const [leftId, rightId] = [left.id, right.id].sort() as [string, string];
  await tx.pairVerdict.deleteMany({ where: { leftId, rightId } });
  if (verdict) await tx.pairVerdict.createMany({ data: [{ id: newId(), leftId, rightId, verdict, author }] });
}

/** The standing verdicts between two lists of fields, oldest first. */
export async function verdictsBetween<Field extends { id: string }>(
  db: Transaction,
  lefts: Field[],
  rights: Field[],
): Promise<PairVerdict<Field>[]> {
  const [leftOf, rightOf] = [lefts, rights].map((fields) => new Map(fields.map((field) => [field.id, field])));
  const ids = { in: [...leftOf!.keys(), ...rightOf!.keys()] };
  const rows = await db.pairVerdict.findMany({ where: { leftId: ids, rightId: ids }, orderBy: { id: 'asc' } });
  return rows.flatMap(({ leftId, rightId, verdict }) => {
    const [left, right] = [leftOf!.get(leftId) ?? leftOf!.get(rightId), rightOf!.get(rightId) ?? rightOf!.get(leftId)];
    return left && right ? { left, right, verdict } : [];
  });
}
