import { readLag } from '../../catalog/concepts/schema-lag.js';
import type { Job } from '../../store/generated/client.js';
import type { Store, Transaction } from '../../store/store.js';
import { startJob, UNFINISHED } from '../job-lifecycle.js';
import type { Services } from '../services.js';
import { updateConcepts } from './update-concepts.js';

/** Up to so many forms are clustered while the caller waits, which takes about a second. More go to a job. */
const FORMS_WHILE_WAITING = 1000;

const latest = new Map<string, Promise<void>>();

/** Called before concepts are read, so that extraction never pays for them. One call a domain works at a time. */
export function refreshConcepts(services: Services, domainId: string, { rebuild = false } = {}): Promise<void> {
  const refresh = (): Promise<void> => refreshNow(services, domainId, rebuild);
  const turn: Promise<void> = (latest.get(domainId) ?? Promise.resolve()).then(refresh, refresh).finally(() => {
    if (latest.get(domainId) === turn) latest.delete(domainId);
  });
  latest.set(domainId, turn);
  return turn;
}

async function refreshNow(services: Services, domainId: string, rebuild: boolean): Promise<void> {
  const { store } = services;
  const { forms, unplaced, needsRebuild } = await readLag(store.db, domainId);
  const mustRebuild = rebuild || needsRebuild;
  if ((!mustRebuild && unplaced === 0) || (await findConceptsJob(store.db, domainId))) return;
  if ((mustRebuild ? forms : unplaced) <= FORMS_WHILE_WAITING) await updateConcepts(services, domainId, { rebuild });
  else await startConceptsJob(store, domainId, rebuild);
}

export function findConceptsJob(db: Transaction, domainId: string): Promise<Job | null> {
  return db.job.findFirst({ where: { domainId, kind: 'CONCEPTS', ...UNFINISHED } });
}

/** Gives the job that is under way, if there is one. */
export function startConceptsJob(store: Store, domainId: string, rebuild: boolean): Promise<Job> {
  return store.write(
    async (tx) =>
      (await findConceptsJob(tx, domainId)) ?? startJob(store, tx, { kind: 'CONCEPTS', input: { rebuild }, domainId }),
  );
}
