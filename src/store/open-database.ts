import type { Database } from './database.js';
import { EmbeddedDatabase } from './embedded/embedded-database.js';
import type { Logger } from './logger.js';
import { PostgresDatabase } from './postgres-database.js';
import type { Settings } from './settings.js';

/** Connects to the database that the settings name, and leaves its tables as they are. */
export function openDatabase(settings: Pick<Settings, 'databaseUrl' | 'dataDir'>, logger: Logger): Promise<Database> {
  return settings.databaseUrl
    ? PostgresDatabase.open(settings.databaseUrl, logger)
    : EmbeddedDatabase.open(settings.dataDir, logger);
}
