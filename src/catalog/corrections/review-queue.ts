import { Prisma } from '../../store/generated/client.js';
import type { Transaction } from '../../store/store.js';

export interface ReviewItem {
  elementId: string;
  confidence: number;
  /** How many stored fields look the same and got the same answer, this one included. */
  copies: number;
  worth: number;
}

/** The queue is drawn from this many fields: for labels the least sure, and for types, which have no index, the newest. */
const WINDOW = 5_000;

/**
 * The fields of a domain whose answers are most worth a person's look, most first: the least sure, and those that many
 * pages repeat. A repeated field is listed once, and not at all when any of its copies has been reviewed.
 */
export async function reviewQueue(db: Transaction, domainId: string, aspect: 'label' | 'type'): Promise<ReviewItem[]> {
  const twin = Prisma.sql`element.fingerprint || coalesce(prediction ->> 'label', '')`;
  const [confidence, window] =
    aspect === 'label'
      ? [Prisma.sql`mapping.confidence`, Prisma.sql`AND mapping.confidence < 1 ORDER BY mapping.confidence`]
      : [
          Prisma.sql`(prediction ->> 'typeConfidence')::float`,
          Prisma.sql`AND element."domainId" = ${domainId}::uuid ORDER BY element.id DESC`,
        ];
  return db.$queryRaw`
    WITH reviewed AS MATERIALIZED (
      SELECT DISTINCT ${twin} AS twin FROM "Correction" correction
      JOIN "Element" element ON element.id = correction."elementId"
      JOIN "Mapping" mapping ON mapping."elementId" = element.id
      WHERE correction."domainId" = ${domainId}::uuid AND element.answer -> ${aspect}::text IS NOT NULL
    ), open AS (
      SELECT element.id, ${confidence} AS confidence, ${twin} AS twin FROM "Mapping" mapping
      JOIN "Element" element ON element.id = mapping."elementId"
      WHERE mapping."domainId" = ${domainId}::uuid AND element."removedAt" IS NULL
        AND ${twin} NOT IN (SELECT twin FROM reviewed)
        ${window} LIMIT ${WINDOW}
    )
    SELECT (array_agg(id ORDER BY confidence, id))[1] AS "elementId", min(confidence) AS confidence,
      count(*)::int AS copies, (1 - min(confidence)) * (1 + log(count(*)::float)) AS worth
    FROM open WHERE confidence < 1 GROUP BY twin ORDER BY worth DESC, "elementId"`;
}
