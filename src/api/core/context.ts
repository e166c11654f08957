import type { Services } from '../../jobs/services.js';
import type { Transaction } from '../../store/store.js';

/** What the resolvers of one operation share. */
export interface Context {
  services: Services;
  /** For reads. Writes go through `services.store.write`. */
  db: Transaction;
  /** Whom to name as the author of a change. */
  actor: string;
  /** The objects loaded for the reply so far. */
  rows: number;
}

export function createContext(services: Services): Context {
  return { services, db: services.store.db, actor: 'local', rows: 0 };
}
