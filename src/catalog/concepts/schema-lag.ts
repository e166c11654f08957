import type { MediatedSchema } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

/** How far a domain's concepts are behind its forms and verdicts. */
export interface SchemaLag {
  state: MediatedSchema;
  forms: number;
  /** Forms that are new or changed. */
  unplaced: number;
  needsRebuild: boolean;
}

/** Joining never moves a member or lowers a count, so a rebuild is due once this share of the forms has changed. */
const CHANGED_SHARE = 0.02;

export async function readLag(db: Transaction, domainId: string): Promise<SchemaLag> {
  const stored = await db.mediatedSchema.findUnique({ where: { domainId } });
  const state = stored ?? {
    domainId,
    revision: 0,
    distinctForms: 0,
    placedForms: 0,
    builtForms: 0,
    changedForms: 0,
    judged: false,
  };
  const [counts] = await db.$queryRaw<[{ forms: number; unplaced: number; changed: number; present: number }]>`
    SELECT coalesce((SELECT "formCount" FROM "Domain" WHERE id = ${domainId}::uuid), 0) AS forms,
      count(*)::int AS unplaced, count(signature)::int AS changed, (count(*) - count("removedAt"))::int AS present
    FROM "Form" WHERE "domainId" = ${domainId}::uuid AND unplaced`;
  const { forms, unplaced, changed, present } = counts;
  const hasLostForms = forms < state.placedForms - changed + present;
  const hasDrifted = state.changedForms + changed > CHANGED_SHARE * forms;
  return {
    state,
    forms,
    unplaced,
    needsRebuild: state.judged || hasLostForms || hasDrifted || forms > 2 * state.builtForms,
  };
}
