import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { JobState } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';

@ArgsType()
export class JobsArgs extends ConnectionArgs {
  @Field(() => String, { nullable: true, description: 'Only the jobs of the domain with this name.' })
  domain?: string | null;

  @Field(() => [JobState], { nullable: true, description: 'Only jobs in one of these states.' })
  states?: JobState[] | null;

  @Field(() => String, { nullable: true, description: 'Only jobs of this kind.' })
  kind?: string | null;
}

@InputType({ description: 'Which job to cancel.' })
export class CancelJobInput {
  @Field(() => ID, { description: 'A job that is queued or running.' })
  jobId!: string;
}
