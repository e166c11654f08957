import type { Transaction } from '../../store/store.js';

/** Hands each concept's members, verdicts and earlier ids to its successor, and empties it. */
export async function succeed(tx: Transaction, successors: Map<string, string>): Promise<void> {
  if (successors.size === 0) return;
  const [lost, heirs] = [[...successors.keys()], [...successors.values()]];
  await tx.$executeRaw`
    WITH moves AS (SELECT * FROM unnest(${lost}::uuid[], ${heirs}::uuid[]) AS move (lost, heir)),
    members AS (UPDATE "ConceptMember" SET "conceptId" = heir FROM moves WHERE "conceptId" = lost),
    verdicts AS (DELETE FROM "MemberVerdict" USING moves WHERE "conceptId" = lost RETURNING *),
    carried AS (
      INSERT INTO "MemberVerdict" (id, "elementId", "conceptId", verdict, author, "createdAt")
      SELECT gen_random_uuid(), "elementId", heir, verdict, author, "createdAt" FROM verdicts ON CONFLICT DO NOTHING
    )
    UPDATE "Concept" SET "successorId" = heir, name = '', synonyms = '{}', "values" = '{}', memory = 'null'
    FROM moves WHERE lost IN (id, "successorId")`;
}
