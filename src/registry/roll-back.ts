import { FormlexError } from '../common/errors.js';
import type { ModelKind } from '../pipeline/model-file.js';
import { GENERIC_DOMAIN } from '../pipeline/shipped-models.js';
import type { AliasMove, Domain } from '../store/generated/client.js';
import type { Store } from '../store/store.js';
import { lockModel } from './lock-model.js';
import { moveAlias } from './move-alias.js';
import { PRODUCTION } from './resolve-version.js';

/** The versions that have gone live and not been rolled back, oldest first. The last one is live. */
function standingNumbers(moves: Pick<AliasMove, 'reason' | 'toNumber'>[]): number[] {
  const standing: number[] = [];
  for (const { reason, toNumber } of moves) {
    if (reason !== 'ROLLED_BACK') standing.push(toNumber!);
    else while (standing.length > 0 && standing.at(-1) !== toNumber) standing.pop();
  }
  return standing;
}

/** Takes back the last promotion that still stands, stepping over deleted versions. Before the first lies `generic`. */
export async function rollBack(store: Store, domain: Domain, kind: ModelKind, actor: string): Promise<void> {
  await store.write(async (tx) => {
    const model = await lockModel(tx, domain.id, kind);
    const modelId = model.id;
    const moves = await tx.aliasMove.findMany({ where: { modelId, alias: PRODUCTION }, orderBy: { sequence: 'asc' } });
    const [live, ...earlier] = standingNumbers(moves).reverse();
    if (live === undefined) throw nothingBefore(`"${domain.name}" has no ${kind} version of its own in production`);

    const kept = await tx.modelVersion.findMany({ where: { modelId, number: { in: earlier, not: live } } });
    const to = earlier.map((number) => kept.find((version) => version.number === number)).find(Boolean) ?? null;
    // Every page needs labels and types, so generic is never left without them.
    if (!to && domain.name === GENERIC_DOMAIN && kind !== 'TREE') {
      throw nothingBefore(`no ${kind} version of "${GENERIC_DOMAIN}" was in production before v${live}`);
    }
    await moveAlias(store, tx, model, { alias: PRODUCTION, to, reason: 'ROLLED_BACK', actor });
  });
}

function nothingBefore(reason: string): FormlexError {
  return new FormlexError('NOTHING_TO_ROLL_BACK', `There is nothing to roll back: ${reason}.`);
}
