import type { Pool } from 'pg';

/** Autovacuum's own thresholds, near enough. */
const NEGLECTED_TABLES = `
  SELECT relid::regclass::text AS name, n_dead_tup > 500 + 0.2 * greatest(reltuples, 0) AS bloated
  FROM pg_stat_user_tables JOIN pg_class ON oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 500 + 0.2 * greatest(reltuples, 0)`;

const LOG_IS_LONG = `
  SELECT pg_current_wal_lsn() - redo_lsn > 64 * 1024 * 1024 AS due FROM pg_control_checkpoint()`;

/** What PostgreSQL's background processes do, and PGlite has none of: vacuum, statistics and checkpoints. */
export async function upkeep(pool: Pool): Promise<void> {
  const tables = await pool.query<{ name: string; bloated: boolean }>(NEGLECTED_TABLES);
  for (const { name, bloated } of tables.rows) await pool.query(`${bloated ? 'VACUUM ' : ''}ANALYZE ${name}`);
  const log = await pool.query<{ due: boolean }>(LOG_IS_LONG);
  if (log.rows[0]!.due) await pool.query('CHECKPOINT');
}
