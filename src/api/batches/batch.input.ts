import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { JobState } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';
import { ExtractPageInput } from '../pages/page.input.js';

@InputType({ description: 'The pages of a new batch.' })
export class EnqueuePagesInput {
  @Field(() => [ExtractPageInput], { description: 'A malformed one fails alone.' })
  pages!: ExtractPageInput[];
}

@InputType({ description: 'Which batch.' })
export class BatchInput {
  @Field(() => ID, { description: "The batch's id." })
  batchId!: string;
}

@ArgsType()
export class BatchPagesArgs extends ConnectionArgs {
  @Field(() => JobState, { nullable: true, description: 'Only pages in this state.' })
  state?: JobState | null;
}
