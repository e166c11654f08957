import type { Concept, ConceptMemory, ConceptVerdict, Members } from '../../matching/concepts/types.js';
import type { Concept as ConceptRow, Prisma } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

/** Those that were not merged or dissolved, the most widespread first. */
export function livingConcepts(domainId: string): Pick<Prisma.ConceptFindManyArgs, 'where' | 'orderBy'> {
  return { where: { domainId, successorId: null }, orderBy: [{ forms: 'desc' }, { id: 'asc' }] };
}

export async function readConcepts(db: Transaction, domainId: string): Promise<Concept[]> {
  const conceptOf = ({ id, name, curated, forms, synonyms, values, kind, type, memory }: ConceptRow): Concept => {
    return { id, name, curated, forms, synonyms, values, kind, type, memory: memory as unknown as ConceptMemory };
  };
  return (await db.concept.findMany(livingConcepts(domainId))).map(conceptOf);
}

export async function readMembers(db: Transaction, domainId: string): Promise<Members> {
  const rows = await db.$queryRaw<{ conceptId: string; elementIds: string }[]>`
    SELECT "conceptId", string_agg("elementId"::text, ',' ORDER BY "elementId") AS "elementIds"
    FROM "ConceptMember" JOIN "Concept" ON id = "conceptId" WHERE "domainId" = ${domainId}::uuid
    GROUP BY "conceptId" ORDER BY "conceptId"`;
  return new Map(
    rows.flatMap(({ conceptId, elementIds }) => elementIds.split(',').map((id) => [id, conceptId] as const)),
  );
}

/** Oldest first. */
export async function readVerdicts(db: Transaction, domainId: string): Promise<ConceptVerdict[]> {
  const [onMembers, onPairs] = await Promise.all([
    db.memberVerdict.findMany({ where: { concept: { domainId } } }),
    db.pairVerdict.findMany({ where: { left: { domainId } } }),
  ]);
  return [...onMembers, ...onPairs]
    .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || (a.id < b.id ? -1 : 1))
    .map(({ verdict, ...row }) =>
      'conceptId' in row
        ? { field: row.elementId, concept: row.conceptId, verdict }
        : { left: row.leftId, right: row.rightId, verdict },
    );
}

/** For each signature that the domain has, the concepts of one such form's fields, place by place. */
export async function readCopies(
  db: Transaction,
  domainId: string,
  signatures: string[],
): Promise<Map<string, (string | null)[]>> {
  const rows = await db.$queryRaw<{ wanted: string; conceptIds: (string | null)[] }[]>`
    SELECT wanted, (
      SELECT json_agg("conceptId" ORDER BY position) FROM "Element" LEFT JOIN "ConceptMember" ON "elementId" = id
      WHERE "formId" = copy.id AND "removedAt" IS NULL
    ) AS "conceptIds"
    FROM unnest(${[...new Set(signatures)]}::text[]) AS wanted, LATERAL (
      SELECT id FROM "Form" WHERE "domainId" = ${domainId}::uuid AND signature = wanted AND NOT unplaced LIMIT 1
    ) AS copy`;
  return new Map(rows.map(({ wanted, conceptIds }) => [wanted, conceptIds]));
}
