import { toCsv } from '../../common/csv.js';
import type { Answer } from '../../labels/types.js';
import { Prisma } from '../../store/generated/client.js';
import { toGlobalId } from '../../store/global-id.js';
import type { Transaction } from '../../store/store.js';
import { served, type ElementDetails, type Prediction } from './stored-field.js';

const COLUMNS = [
  ...['domain', 'pageId', 'url', 'key', 'formId', 'action', 'method', 'purpose'],
  ...['elementId', 'name', 'id', 'value', 'kind', 'xpath', 'selector'],
  ...['label', 'group', 'hint', 'required', 'confidence', 'source', 'type', 'typeConfidence'],
  ...['labelVersion', 'typeVersion', 'updatedAt'],
] as const;

type MappingRecord = Record<(typeof COLUMNS)[number], string | number | boolean | null>;

type StoredRow = MappingRecord &
  Record<'pageId' | 'formId' | 'elementId', string> & {
    details: ElementDetails;
    prediction: Prediction;
    answer: Answer | null;
  };

const ROWS_A_QUERY = 1000;

export const MAPPING_FORMATS = {
  jsonl: {
    type: 'application/jsonl; charset=utf-8',
    header: '',
    write: (records: MappingRecord[]) => records.map((each) => `${JSON.stringify(each, [...COLUMNS])}\n`).join(''),
  },
  csv: {
    type: 'text/csv; charset=utf-8',
    header: toCsv([[...COLUMNS]]),
    write: (records: MappingRecord[]) => toCsv(records.map((each) => COLUMNS.map((column) => each[column]))),
  },
};

export type MappingFormat = keyof typeof MAPPING_FORMATS;

/** A record for each element of one domain, or of all, with corrections in force. Little is in memory at a time. */
export async function* exportMappings(
  db: Transaction,
  format: MappingFormat,
  domainId?: string,
): AsyncGenerator<string> {
  const { header, write } = MAPPING_FORMATS[format];
  yield header;
  for (let rows = await rowsAfter(db, domainId); rows.length > 0; rows = await rowsAfter(db, domainId, rows.at(-1))) {
    yield write(rows.map(recordOf));
  }
}

function rowsAfter(db: Transaction, domainId: string | undefined, last?: StoredRow): Promise<StoredRow[]> {
  const inDomain = domainId ? Prisma.sql`AND "domainId" = ${domainId}::uuid` : Prisma.empty;
  const after = last ? Prisma.sql`AND id > ${last.elementId}::uuid` : Prisma.empty;
  return db.$queryRaw`
    WITH version AS (
      SELECT version.id, domain.name || ' v' || version.number AS name FROM "ModelVersion" version
      JOIN "Model" model ON model.id = version."modelId" JOIN "Domain" domain ON domain.id = model."domainId"
    )
    SELECT domain.name AS domain, page.id AS "pageId", page.url, page.key, form.id AS "formId", form.purpose,
      form.details->>'action' AS action, form.details->>'method' AS method,
      element.id AS "elementId", element.name, element.kind, element.details, element.answer, mapping.prediction,
      to_char(mapping."updatedAt", 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') AS "updatedAt",
      labels.name AS "labelVersion", types.name AS "typeVersion"
    FROM (SELECT * FROM "Element" WHERE "removedAt" IS NULL ${inDomain} ${after} ORDER BY id LIMIT ${ROWS_A_QUERY}) element
    JOIN "Mapping" mapping ON mapping."elementId" = element.id
    JOIN "Form" form ON form.id = element."formId"
    JOIN "Page" page ON page.id = element."pageId"
    JOIN "Domain" domain ON domain.id = element."domainId"
    JOIN version labels ON labels.id = mapping."labelVersionId"
    JOIN version types ON types.id = mapping."typeVersionId"
    ORDER BY element.id`;
}

function recordOf(row: StoredRow): MappingRecord {
  return {
    ...row,
    ...row.details,
    ...served(row.prediction, row.answer),
    pageId: toGlobalId('Page', row.pageId),
    formId: toGlobalId('Form', row.formId),
    elementId: toGlobalId('Element', row.elementId),
  };
}
