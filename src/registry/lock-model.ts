import type { ModelKind } from '../pipeline/model-file.js';
import type { Model } from '../store/generated/client.js';
import { newId } from '../store/new-id.js';
import type { Transaction } from '../store/store.js';

/** Gives the domain's model, made on first use, and keeps other writers from it until the transaction ends. */
export async function lockModel(tx: Transaction, domainId: string, kind: ModelKind): Promise<Model> {
  const [model] = await tx.$queryRaw<Model[]>`
    INSERT INTO "Model" (id, "domainId", kind, "shippedFiles")
    VALUES (${newId()}::uuid, ${domainId}::uuid, ${kind}::"ModelKind", '{}')
    ON CONFLICT ("domainId", kind) DO UPDATE SET "lastNumber" = "Model"."lastNumber"
    RETURNING *`;
  return model!;
}
