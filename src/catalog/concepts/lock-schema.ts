import type { MediatedSchema } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

/** Takes the domain's turn to change its concepts, and gives their state as it was until now. */
export async function lockSchema(tx: Transaction, domainId: string): Promise<MediatedSchema> {
  await tx.mediatedSchema.createMany({ data: [{ domainId }], skipDuplicates: true });
  const locked = await tx.mediatedSchema.update({ where: { domainId }, data: { revision: { increment: 1 } } });
  return { ...locked, revision: locked.revision - 1 };
}

/** Locks the schema for a person's verdict, which the next rebuild must follow. */
export async function lockForVerdict(tx: Transaction, domainId: string): Promise<void> {
  await lockSchema(tx, domainId);
  await tx.mediatedSchema.update({ where: { domainId }, data: { judged: true } });
}
