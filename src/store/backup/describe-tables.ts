import type { ClientBase, Pool } from 'pg';

export interface Column {
  name: string;
  /** As SQL spells it. */
  type: string;
  /** The sequence that numbers it, if any. */
  sequence: string | null;
}

const COLUMNS_BY_TABLE = `
  SELECT relname AS name, json_agg(json_build_object(
    'name', attname, 'type', format_type(atttypid, atttypmod),
    'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
  ) ORDER BY attnum) AS columns
  FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind = 'r'
    AND relname = ANY($1) AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
  GROUP BY relname ORDER BY relname`;

/** The columns of the tables that these migrations made, as the database has them. Other tables are not ours. */
export async function describeTables(
  client: ClientBase | Pool,
  migrations: { sql: string }[],
): Promise<Map<string, Column[]>> {
  const made = migrations.flatMap(({ sql }) => [...sql.matchAll(/(?:CREATE TABLE|RENAME TO) "([^"]+)"/g)]);
  const { rows } = await client.query<{ name: string; columns: Column[] }>(COLUMNS_BY_TABLE, [
    made.map(([, name]) => name),
  ]);
  return new Map(rows.map(({ name, columns }) => [name, columns]));
}
