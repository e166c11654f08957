import pLimit from 'p-limit';
import { saveMappings } from '../../catalog/pages/save-mappings.js';
import { chunks } from '../../common/collections.js';
import { mapAhead } from '../../common/map-ahead.js';
import type { Domain, Job } from '../../store/generated/client.js';
import type { Store, Transaction } from '../../store/store.js';
import { chooseVersions, type ChosenVersions } from '../extraction/choose-versions.js';
import type { JobContext, JobOutcome } from '../job-handler.js';
import { startJob } from '../job-lifecycle.js';
import type { StoredSnapshot } from './relabel-task.js';
import { READ_AT_ONCE } from './supplies.js';

/** Storing keeps up with about so many. A thread too many only compiles the same code again. */
const THREADS = 2;
/** While the threads analyse theirs, one batch is read and one written. */
const BATCHES_AHEAD = THREADS + 2;

export interface RelabelResult {
  pages: number;
}

export function startRelabelling(store: Store, domain: Domain): Promise<Job> {
  return store.write((tx) => startJob(store, tx, { kind: 'RELABEL', input: {}, domainId: domain.id }));
}

async function isStillLive(db: Transaction, domain: Domain, used: ChosenVersions): Promise<boolean> {
  const { labelVersionId, typeVersionId } = await chooseVersions(db, domain.name, {});
  return labelVersionId === used.labelVersionId && typeVersionId === used.typeVersionId;
}

/** Labels and types again the pages that other versions did. If production moves meanwhile, it follows. */
export async function relabelJob(_input: object, context: JobContext): Promise<JobOutcome> {
  const { db } = context.services.store;
  const domain = await db.domain.findUniqueOrThrow({ where: { id: context.job.domainId! } });
  const result: RelabelResult = { pages: 0 };
  let live: ChosenVersions;
  do {
    live = await chooseVersions(db, domain.name, {});
    result.pages += await relabelWith(live, domain, context);
  } while (!(await isStillLive(db, domain, live)));
  return { result };
}

async function relabelWith(
  live: ChosenVersions,
  domain: Domain,
  { services, signal, onProgress }: JobContext,
): Promise<number> {
  const { store, threads } = services;
  const { labels, types, ...versionIds } = live;
  const stale = await store.db.page.findMany({
    where: { domainId: domain.id, NOT: versionIds },
    select: { snapshotId: true },
    orderBy: { id: 'asc' },
  });

  const inTurn = pLimit(THREADS);
  const relabel = async (snapshotIds: string[]): Promise<number | 'overtaken'> => {
    const snapshots = await store.db.$queryRaw<StoredSnapshot[]>`
      SELECT id AS "snapshotId", "pageId", data, (
        SELECT json_agg(json_build_array(fingerprint, prediction))::text FROM "Element" JOIN "Mapping" ON "elementId" = id
        WHERE "pageId" = snapshot."pageId" AND "removedAt" IS NULL AND "typeVersionId" = ${live.typeVersionId}::uuid
      ) AS "typedBefore"
      FROM "Snapshot" snapshot WHERE id = ANY(${snapshotIds}::uuid[])`;
    const pages = await inTurn(() => threads.run('relabelSnapshots', { snapshots, labels, types }, { signal }));
    return store.write(async (tx) =>
      (await isStillLive(tx, domain, live)) ? (await saveMappings(store, tx, pages, versionIds)).length : 'overtaken',
    );
  };
  let done = 0;
  const batches = chunks(
    stale.map((page) => page.snapshotId),
    READ_AT_ONCE,
  );
  for await (const written of mapAhead(batches, BATCHES_AHEAD, relabel)) {
    if (written === 'overtaken') break;
    onProgress((done += written) / stale.length);
  }
  return done;
}
