import { FormlexError, InputError } from '../../common/errors.js';
import type { ModelKind } from '../../pipeline/model-file.js';
import { createVersion } from '../../registry/create-version.js';
import { checkNotes, type Notes } from '../../registry/edit-version.js';
import { earlierSides, findBase } from '../../registry/lineage.js';
import { lockModel } from '../../registry/lock-model.js';
import { modelFileOf } from '../../registry/model-files.js';
import { findLiveVersion } from '../../registry/resolve-version.js';
import { getVersion } from '../../registry/version.js';
import type { Domain, Job } from '../../store/generated/client.js';
import type { Store } from '../../store/store.js';
import type { JobContext, JobOutcome } from '../job-handler.js';
import { startJob, UNFINISHED } from '../job-lifecycle.js';
import { gather, supplyOf } from './supplies.js';

export const DEFAULT_SAMPLE = 10_000;

export interface TrainingRequest extends Notes {
  kind: ModelKind;
  algorithm?: string | null;
  seed?: number | null;
  /** How many pages that nobody has reviewed to read at most. */
  sample?: number | null;
  fromScratch?: boolean | null;
  actor: string;
}

/** Refuses at once what could only fail later. */
export async function startTraining(store: Store, domain: Domain, request: TrainingRequest): Promise<Job> {
  const { kind, algorithm, sample } = request;
  const { algorithms, list } = supplyOf(kind);
  if (algorithm != null && !algorithms.includes(algorithm)) {
    throw new InputError(`${JSON.stringify(algorithm)} is no algorithm for ${kind}. Use ${algorithms.join(' or ')}.`);
  }
  if (sample != null && sample < 0) throw new InputError('`sample` may not be negative.');
  checkNotes(request);
  if ((await list(store.db, domain.id)).length === 0) {
    throw new FormlexError('NOTHING_TO_LEARN', `The domain "${domain.name}" holds nothing that a ${kind} model could learn from.`);
  }
  return store.write((tx) => startJob(store, tx, { kind: 'TRAIN', input: request, domainId: domain.id }));
}

export async function trainJob(request: TrainingRequest, context: JobContext): Promise<JobOutcome> {
  const { services, job, signal, onProgress } = context;
  const { store, threads } = services;
  const { db } = store;
  if (job.modelVersionId) return {}; // An earlier attempt got as far as storing the version.

  const { kind, actor, description, tags } = request;
  const domain = await db.domain.findUniqueOrThrow({ where: { id: job.domainId! } });
  const live = await findLiveVersion(db, domain.name, kind);
  const parent = live && (await getVersion(db, live.id));
  const base = request.fromScratch ? null : await findBase(db, domain, kind);
  const { algorithms } = supplyOf(kind);
  const { unread, ...material } = await gather(db, domain, kind, request.sample ?? DEFAULT_SAMPLE, signal);
  const order = {
    ...material,
    domain: domain.name,
    algorithm: request.algorithm ?? algorithms.find((name) => name === parent?.algorithm) ?? algorithms[0]!,
    parameters: {
      ...(base && { baseChecksum: base.checksum }),
      ...(material.labels && { labelsChecksum: material.labels.checksum }),
      ...(unread > 0 && { unreadPages: unread }),
    },
    seed: request.seed ?? 1,
    description: description ?? '',
    base: base ? await modelFileOf(db, base) : undefined,
    earlier: await earlierSides(db, domain.id, kind, base),
  };
  const trained = await threads.run('trainVersion', order, { signal, onProgress });

  // The version and the job's mention of it are one write, so no retry makes a second, and no cancelled job makes any.
  await store.write(async (tx) => {
    const waiting = { id: job.id, modelVersionId: null, ...UNFINISHED };
    if ((await tx.job.updateMany({ where: waiting, data: { progress: 1 } })).count === 0) return;
    const model = await lockModel(tx, domain.id, kind);
    const version = await createVersion(tx, model, { ...trained, origin: 'TRAINED', actor, tags, parent, base });
    await tx.job.update({ where: { id: job.id }, data: { modelVersionId: version.id } });
  });
  return {};
}
