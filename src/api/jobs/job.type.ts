import { Field, Float, GraphQLISODateTime, Int, ObjectType, registerEnumType } from 'type-graphql';
import { JobState } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

registerEnumType(JobState, {
  name: 'JobState',
  description: 'Where a job, a batch or a page of a batch stands.',
  valuesConfig: {
    QUEUED: { description: 'Waiting for a worker, or for another attempt.' },
    RUNNING: { description: 'Under way.' },
    SUCCEEDED: { description: 'Done.' },
    FAILED: { description: 'Given up.' },
    CANCELLED: { description: 'Stopped on request.' },
  },
});

@ObjectType({ implements: Node, description: 'Long work, such as training, that runs in the background.' })
export class Job {
  @Field(() => String, { description: 'What it does, such as `TRAIN`.' })
  kind!: string;

  @Field(() => JobState, { description: 'Where it stands.' })
  state!: JobState;

  @Field(() => Float, { description: 'How much of it is done, from 0 to 1.' })
  progress!: number;

  @Field(() => Int, { description: 'How many times it has been started.' })
  attempts!: number;

  @Field(() => String, { nullable: true, description: 'Why it failed.' })
  error!: string | null;

  @Field(() => String, { nullable: true, description: 'The code of `error`, as in `userErrors`.' })
  errorCode!: string | null;

  @Field(() => GraphQLISODateTime, { description: 'When it was queued.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When its latest attempt began.' })
  startedAt!: Date | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it succeeded, failed or was cancelled.' })
  finishedAt!: Date | null;
}

export const JobConnection = connectionType('Job', () => Job);

@ObjectType({ description: 'The result of a mutation that starts or stops a job.' })
export class JobPayload extends Payload {
  @Field(() => Job, { nullable: true, description: 'The job.' })
  job?: Job;
}
