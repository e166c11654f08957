import { Field, GraphQLISODateTime, Int, ObjectType } from 'type-graphql';
import { JobState } from '../../store/generated/enums.js';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';
import { Payload } from '../core/payload.js';

@ObjectType({ implements: Node, description: 'Pages that are extracted in the background.' })
export class Batch {
  @Field(() => Int, { description: 'How many pages it has.' })
  total!: number;

  @Field(() => Int, { description: 'How many are stored.' })
  succeeded!: number;

  @Field(() => Int, { description: 'How many have failed.' })
  failed!: number;

  @Field(() => Int, { description: 'How many were cancelled.' })
  cancelled!: number;

  @Field(() => GraphQLISODateTime, { description: 'When it was queued.' })
  createdAt!: Date;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When its last page was done.' })
  finishedAt!: Date | null;
}

export const BatchConnection = connectionType('Batch', () => Batch);

@ObjectType({ description: 'One page of a batch, and its outcome.' })
export class BatchPage {
  @Field(() => Int, { description: 'Its place in the list that was given, from 0.' })
  position!: number;

  @Field(() => JobState, { description: 'It stays `QUEUED` until it is done.' })
  state!: JobState;

  @Field(() => String, { description: 'The name of the domain that it goes to.' })
  domain!: string;

  @Field(() => String, { nullable: true, description: 'Its URL, without credentials.' })
  url!: string | null;

  @Field(() => String, { nullable: true, description: "The caller's own name for it." })
  key!: string | null;

  @Field(() => String, { nullable: true, description: 'The name of the file that it came in.' })
  fileName!: string | null;

  @Field(() => Int, { description: 'How many attempts at it have ended.' })
  attempts!: number;

  @Field(() => String, { nullable: true, description: 'Why its latest attempt failed.' })
  error!: string | null;

  @Field(() => String, { nullable: true, description: 'The code of `error`, as in `userErrors`.' })
  errorCode!: string | null;

  @Field(() => Boolean, { description: 'It has failed, and `retryBatch` would try it again.' })
  retryable!: boolean;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it was done.' })
  finishedAt!: Date | null;
}

export const BatchPageConnection = connectionType('BatchPage', () => BatchPage);

@ObjectType({ description: 'The result of a mutation that starts, retries or stops a batch.' })
export class BatchPayload extends Payload {
  @Field(() => Batch, { nullable: true, description: 'The batch.' })
  batch?: Batch;
}
