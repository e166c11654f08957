import { pruneDeliveries } from './deliver-webhooks.js';
import type { Services } from './services.js';

const DAY_MS = 24 * 3600 * 1000;
const BATCH_KEPT_DAYS = 30;

/** Deletes records that have served their purpose. Snapshots are pruned as they are replaced. */
export async function prune(services: Services): Promise<void> {
  const { store } = services;
  const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);
  const old = await store.db.batch.findMany({ where: { finishedAt: { lt: daysAgo(BATCH_KEPT_DAYS) } } });
  for (const { id, finishedAt } of old) await store.write((tx) => tx.batch.deleteMany({ where: { id, finishedAt } }));
  await store.write((tx) => tx.hostTurn.deleteMany({ where: { nextAt: { lt: daysAgo(1) } } }));
  await pruneDeliveries(services);
}
