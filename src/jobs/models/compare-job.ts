import { chunks } from '../../common/collections.js';
import { InputError } from '../../common/errors.js';
import { GENERIC_DOMAIN } from '../../pipeline/shipped-models.js';
import type { Trial } from '../../registry/gate.js';
import { modelFileOf } from '../../registry/model-files.js';
import { resolveVersion } from '../../registry/resolve-version.js';
import { getVersion, versionName, type Version } from '../../registry/version.js';
import { requireDomain } from '../../store/ensure-domain.js';
import { Prisma, type Domain, type Job } from '../../store/generated/client.js';
import { asJson } from '../../store/storable.js';
import type { Store, Transaction } from '../../store/store.js';
import { insertRows } from '../../store/write-rows.js';
import type { JobContext, JobOutcome } from '../job-handler.js';
import { startJob } from '../job-lifecycle.js';
import type { ChangedAnswer } from './model-tasks.js';
import { runTrial } from './run-trial.js';
import { labelsFor, READ_AT_ONCE, SUPPLIES } from './supplies.js';

interface ComparisonRequest {
  fromId: string;
  toId: string;
}

export interface ComparisonSummary {
  /** With `to` as the candidate. */
  trial: Trial;
  sources: number;
}

export interface Pairing {
  /** Default: the domain's production version. */
  from: Version | null;
  to: Version;
  /** Default: that of the versions, where `generic` gives way to another. */
  domain?: string | null;
}

export async function startComparison(store: Store, pairing: Pairing): Promise<Job> {
  const { db } = store;
  const { to } = pairing;
  const own = (pairing.from && to.model.domain.name === GENERIC_DOMAIN ? pairing.from : to).model.domain;
  const domain = pairing.domain == null ? own : await requireDomain(db, pairing.domain);
  const from =
    pairing.from ?? (await getVersion(db, (await resolveVersion(db, { domain: domain.name, kind: to.model.kind })).id));
  if (from.model.kind !== to.model.kind) {
    throw new InputError(
      `${versionName(from)} is a ${from.model.kind} model and ${versionName(to)} a ${to.model.kind} model. Compare two of one kind.`,
    );
  }
  const input = { fromId: from.id, toId: to.id };
  return store.write((tx) =>
    startJob(store, tx, { kind: 'COMPARE', input, domainId: domain.id, modelVersionId: to.id }),
  );
}

/** The comparison has the id of its job, and replaces any earlier one of the same versions and domain. */
export async function compareJob({ fromId, toId }: ComparisonRequest, context: JobContext): Promise<JobOutcome> {
  const { services, job, signal } = context;
  const { store } = services;
  const domain = await store.db.domain.findUniqueOrThrow({ where: { id: job.domainId! } });
  const [from, to] = [await getVersion(store.db, fromId), await getVersion(store.db, toId)];
  const pair = { domainId: domain.id, fromId, toId };
  const id = job.id;
  await store.write(async (tx) => {
    await tx.comparison.deleteMany({ where: { id } });
    await tx.comparison.create({ data: { id, ...pair } });
  });

  try {
    const sources = await storeChanges(context, domain, from, to);
    const summary: ComparisonSummary = { sources, trial: await runTrial(services, domain, to, from, signal) };
    await store.write(async (tx) => {
      await tx.comparison.deleteMany({ where: { ...pair, summary: { not: Prisma.DbNull } } });
      await tx.comparison.updateMany({ where: { id }, data: { summary: asJson(summary) } });
    });
  } catch (error) {
    await store.write((tx) => tx.comparison.deleteMany({ where: { id } }));
    throw error;
  }
  return {};
}

/** Runs both versions over everything that the domain holds, and gives the number of sources. */
async function storeChanges(
  { services, job, signal, onProgress }: JobContext,
  domain: Domain,
  from: Version,
  to: Version,
): Promise<number> {
  const { store, threads } = services;
  const { kind } = to.model;
  const supply = SUPPLIES[kind];
  const files = {
    from: await modelFileOf(store.db, from),
    to: await modelFileOf(store.db, to),
    labels: await labelsFor(store.db, domain, kind),
  };
  const batches = chunks(
    (await supply.list(store.db, domain.id)).map(({ id }) => id),
    READ_AT_ONCE,
  );
  let [sources, position] = [0, 0];
  for (const [index, ids] of batches.entries()) {
    const stored = await supply.read(store.db, ids, 'present');
    const diff = await threads.run('diffVersions', { kind, stored, ...files }, { signal });
    await store.write((tx) => insertChanges(tx, job.id, position, diff.changes));
    sources += diff.sources;
    position += diff.changes.length;
    onProgress((0.9 * (index + 1)) / batches.length);
  }
  return sources;
}

async function insertChanges(
  tx: Transaction,
  comparisonId: string,
  start: number,
  changes: ChangedAnswer[],
): Promise<void> {
  const elements = await tx.element.findMany({
    where: { formId: { in: [...new Set(changes.map((change) => change.sourceId))] } },
    select: { id: true, formId: true, fingerprint: true },
  });
  const idOf = new Map(elements.map(({ id, formId, fingerprint }) => [formId + fingerprint, id]));
  const rows = changes.map((change, index) => ({
    ...change,
    comparisonId,
    position: start + index,
    elementId: idOf.get(change.sourceId + change.item) ?? null,
  }));
  await insertRows(tx, 'AnswerChange', rows);
}
