import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { cancelJob } from '../../jobs/job-lifecycle.js';
import type { Domain as DomainRow, Job as JobRow } from '../../store/generated/client.js';
import { storableText } from '../../store/storable.js';
import { pageById, type Connection } from '../core/connection.js';
import type { Context } from '../core/context.js';
import { eventStream } from '../core/event-stream.js';
import { fromGlobalId } from '../core/node.js';
import { payload, type PayloadOf } from '../core/payload.js';
import { loadDomain } from '../domains/domain.loaders.js';
import { Domain } from '../domains/domain.type.js';
import { CancelJobInput, JobsArgs } from './job.input.js';
import { loadJob } from './job.loaders.js';
import { Job, JobConnection, JobPayload } from './job.type.js';

async function watchJobs(context: Context, id?: string | null): Promise<AsyncIterable<JobRow>> {
  const load = ({ jobId }: { jobId: string }): Promise<JobRow | null> => loadJob(context, jobId);
  if (id == null) return eventStream(context, 'job.updated', { load });
  const jobId = (await loadJob.require(context, id)).id;
  return eventStream(context, 'job.updated', {
    filter: (event) => event.jobId === jobId,
    load,
    catchUp: { name: 'job.updated', jobId },
    isLast: (job) => job.finishedAt !== null,
  });
}

@Resolver(() => Job)
export class JobResolver {
  @Query(() => Job, { nullable: true, description: 'A job, by its id.' })
  job(@Arg('id', () => ID) id: string, @Ctx() context: Context): Promise<JobRow | null> {
    return loadJob.find(context, id);
  }

  @Query(() => JobConnection, { description: 'Jobs, newest first.' })
  jobs(@Args(() => JobsArgs) args: JobsArgs, @Ctx() { db }: Context): Promise<Connection<JobRow>> {
    const where = {
      domain: args.domain == null ? undefined : { name: storableText(args.domain) },
      state: { in: args.states ?? undefined },
      kind: args.kind == null ? undefined : storableText(args.kind),
    };
    return pageById(args, {
      find: (slice) => db.job.findMany({ ...slice, where: { ...where, ...slice.where } }),
      count: () => db.job.count({ where }),
      newestFirst: true,
    });
  }

  @Mutation(() => JobPayload, { description: 'Stops a job that is queued or running.' })
  cancelJob(
    @Arg('input', () => CancelJobInput) { jobId }: CancelJobInput,
    @Ctx() { services }: Context,
  ): PayloadOf<{ job: JobRow }> {
    return payload(async () => ({ job: await cancelJob(services.store, fromGlobalId('Job', jobId)) }));
  }

  @Subscription(() => Job, {
    description:
      'A job, whenever its state or progress moves. With `id`, it is sent at once too, and its end ends this.',
    subscribe: ({ args, context }) => watchJobs(context, args.id),
  })
  jobUpdated(
    @Root() job: JobRow,
    @Arg('id', () => ID, { nullable: true, description: 'One job. Without it, every job.' }) _id?: string,
  ): JobRow {
    return job;
  }

  @FieldResolver(() => Domain, { name: 'domain', nullable: true, description: 'The domain that it works on.' })
  async jobDomain(@Root() { domainId }: JobRow, @Ctx() context: Context): Promise<DomainRow | null> {
    return domainId === null ? null : loadDomain(context, domainId);
  }
}
