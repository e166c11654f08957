import { FormlexError, NotFoundError } from '../common/errors.js';
import type { Job, Prisma } from '../store/generated/client.js';
import { asJson } from '../store/storable.js';
import type { Store, Transaction } from '../store/store.js';
import type { JobInput, JobKind } from './job-kinds.js';

export interface JobMessage {
  jobId: string;
}

export interface NewJob<Kind extends JobKind> {
  kind: Kind;
  input: JobInput<Kind>;
  domainId?: string;
  modelVersionId?: string;
}

export const UNFINISHED = { state: { in: ['QUEUED', 'RUNNING'] } } satisfies Prisma.JobWhereInput;

/** The job is queued if and when the transaction commits. */
export async function startJob<Kind extends JobKind>(
  store: Store,
  tx: Transaction,
  wanted: NewJob<Kind>,
): Promise<Job> {
  const job = await tx.job.create({ data: { ...wanted, input: asJson(wanted.input) } });
  await store.queues.send(tx, 'jobs', [{ data: { jobId: job.id } satisfies JobMessage }]);
  await store.events.publish(tx, { name: 'job.updated', jobId: job.id });
  return job;
}

/** Changes a job and tells of it. A finished job never changes: for one, or for a deleted one, this gives undefined. */
export function updateJob(
  store: Store,
  jobId: string,
  data: Prisma.JobUncheckedUpdateManyInput,
): Promise<Job | undefined> {
  return store.write(async (tx) => {
    const [job] = await tx.job.updateManyAndReturn({ where: { id: jobId, ...UNFINISHED }, data });
    if (!job) return undefined;
    await store.events.publish(tx, { name: 'job.updated', jobId });
    if (job.finishedAt)
      await store.events.publish(tx, { name: 'job.finished', jobId, kind: job.kind, state: job.state });
    return job;
  });
}

export async function failJob(store: Store, jobId: string, { code, message }: FormlexError): Promise<void> {
  await updateJob(store, jobId, { state: 'FAILED', errorCode: code, error: message, finishedAt: new Date() });
}

/** The worker that runs it hears of this, and stops. */
export async function cancelJob(store: Store, jobId: string): Promise<Job> {
  const cancelled = await updateJob(store, jobId, { state: 'CANCELLED', finishedAt: new Date() });
  if (cancelled) return cancelled;
  const job = await store.db.job.findUnique({ where: { id: jobId } });
  if (!job) throw new NotFoundError('There is no such job.');
  throw new FormlexError('ALREADY_FINISHED', `The job can't be cancelled: it is already ${job.state}.`);
}
