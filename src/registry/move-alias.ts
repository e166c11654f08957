import type { AliasMove, Model, ModelVersion, MoveReason } from '../store/generated/client.js';
import type { Store, Transaction } from '../store/store.js';

export interface Move {
  alias: string;
  /** Null takes the alias away. */
  to: ModelVersion | null;
  reason: MoveReason;
  actor: string;
  note?: string;
}

/** Moves an alias of a model that `lockModel` gave, records the move and announces it. Staying in place is no move. */
export async function moveAlias(store: Store, tx: Transaction, model: Model, move: Move): Promise<AliasMove | null> {
  const { to, alias, ...why } = move;
  const modelId = model.id;
  const from = await tx.modelVersion.findFirst({ where: { modelId, aliases: { some: { name: alias } } } });
  if (from?.id === to?.id) return null;

  await tx.modelAlias.deleteMany({ where: { modelId, name: alias } });
  if (to) await tx.modelAlias.create({ data: { modelId, name: alias, versionId: to.id } });

  const last = await tx.aliasMove.findFirst({ where: { modelId }, orderBy: { sequence: 'desc' } });
  const numbers = { fromNumber: from?.number ?? null, toNumber: to?.number ?? null };
  // Servers' clocks differ, yet each instant must have one answer to "what was live?".
  const movedAt = new Date(Math.max(Date.now(), (last?.movedAt.getTime() ?? 0) + 1));
  const sequence = (last?.sequence ?? 0) + 1;
  const recorded = await tx.aliasMove.create({ data: { modelId, sequence, alias, ...numbers, ...why, movedAt } });

  const domain = (await tx.domain.findUniqueOrThrow({ where: { id: model.domainId } })).name;
  const { reason, actor } = why;
  const event = { moveId: recorded.id, domain, kind: model.kind, alias, ...numbers, reason, actor };
  await store.events.publish(tx, { name: 'alias.moved', ...event });
  return recorded;
}
