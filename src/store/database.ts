import type { Pool } from 'pg';

export interface Listener {
  onMessage(payload: string): void;
  /** Messages may have been missed. */
  onReconnect(): void;
}

/** What differs between the embedded database and PostgreSQL. Everything else goes through the pool. */
export interface Database {
  readonly embedded: boolean;
  readonly pool: Pool;
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}
