import { FormlexError, InputError } from '../../common/errors.js';
import { parseJson, validate } from '../../common/validate.js';
import type { ModelKind } from '../../pipeline/model-file.js';
import { createVersion } from '../../registry/create-version.js';
import { checkNotes, type Notes } from '../../registry/edit-version.js';
import { earlierSides, findBase } from '../../registry/lineage.js';
import { lockModel } from '../../registry/lock-model.js';
import { modelFileOf } from '../../registry/model-files.js';
import { findLiveVersion } from '../../registry/resolve-version.js';
import { getVersion, type Version } from '../../registry/version.js';
import type { Domain, Job } from '../../store/generated/client.js';
import type { Store } from '../../store/store.js';
import { treeRulesSchema, type TreeRules } from '../../trees/model.js';
import type { JobContext, JobOutcome } from '../job-handler.js';
import { startJob, UNFINISHED } from '../job-lifecycle.js';
import { DEFAULT_SAMPLE, gather, listUseful, SUPPLIES } from './supplies.js';

export interface TrainingRequest extends Notes {
  kind: ModelKind;
  algorithm?: string | null;
  seed?: number | null;
  /** How many pages that nobody has reviewed to read at most. */
  sample?: number | null;
  fromScratch?: boolean | null;
  /** For TREE: features and forbidden combinations, not yet checked. Default: those of production. */
  rules?: unknown;
  actor: string;
}

const FIRST_STEP: Record<ModelKind, string> = {
  LABELS: 'Extract some pages into it first.',
  FIELD_TYPES: 'Give some of its fields a type first.',
  TREE: 'Add some documents with their labels or values first.',
};

function rulesOf({ rules }: TrainingRequest, parent: Version | null): TreeRules | undefined {
  const inherited = (parent?.parameters as { rules?: unknown } | undefined)?.rules;
  const given = rules ?? (typeof inherited === 'string' ? parseJson(inherited, 'The rules') : undefined);
  return given === undefined ? undefined : validate(treeRulesSchema, given, 'The rules');
}

/** Refuses at once what could only fail later. */
export async function startTraining(store: Store, domain: Domain, request: TrainingRequest): Promise<Job> {
  const { kind, algorithm, sample } = request;
  const { algorithms } = SUPPLIES[kind];
  if (algorithm != null && !algorithms.includes(algorithm)) {
    throw new InputError(`${JSON.stringify(algorithm)} is no algorithm for ${kind}. Use ${algorithms.join(' or ')}.`);
  }
  if (sample != null && sample < 0) throw new InputError('`sample` may not be negative.');
  checkNotes(request);
  if (request.rules != null && kind !== 'TREE') throw new InputError('Only a TREE model takes `rules`.');
  rulesOf(request, null);
  if ((await listUseful(store.db, domain, kind)).length === 0) {
    const message = `The domain "${domain.name}" holds nothing that a ${kind} model could learn from. ${FIRST_STEP[kind]}`;
    throw new FormlexError('NOTHING_TO_LEARN', message);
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
  const { algorithms, hasBase } = SUPPLIES[kind];
  const algorithm = request.algorithm ?? algorithms.find((name) => name === parent?.algorithm) ?? algorithms[0]!;
  const found = hasBase && !request.fromScratch ? await findBase(db, domain, kind) : null;
  const base = found?.algorithm === algorithm ? found : null;
  const rules = rulesOf(request, parent);
  const { unread, ...material } = await gather(db, domain, kind, request.sample ?? DEFAULT_SAMPLE, signal);
  const order = {
    ...material,
    domain: domain.name,
    algorithm,
    parameters: {
      ...(base && { baseChecksum: base.checksum }),
      ...(material.labels && { labelsChecksum: material.labels.checksum }),
      ...(rules && { rules: JSON.stringify(rules) }),
      ...(unread > 0 && { unreadPages: unread }),
    },
    rules,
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
