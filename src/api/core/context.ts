import type { Viewer } from '../../catalog/keys/keyring.js';
import type { Services } from '../../jobs/services.js';
import type { Transaction } from '../../store/store.js';

/** What the resolvers of one operation share. */
export interface Context {
  services: Services;
  /** For reads. Writes go through `services.store.write`. */
  db: Transaction;
  viewer: Viewer;
  /** Whom to name as the author of a change. */
  actor: string;
  /** The objects loaded for the reply so far. */
  rows: number;
}

export function createContext(services: Services, viewer: Viewer): Context {
  return { services, db: services.store.db, viewer, actor: viewer.name, rows: 0 };
}
