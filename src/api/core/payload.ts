import { Field, ID, ObjectType } from 'type-graphql';
import { FormlexError } from '../../common/errors.js';
import { redact } from '../../net/redact.js';

@ObjectType({ description: 'Why a mutation was refused, or failed in a way that the caller can act on.' })
class UserError {
  @Field(() => String, { description: 'Stable, such as `NOT_FOUND` or `INVALID_INPUT`.' })
  code!: string;

  @Field(() => String, { description: 'What is wrong, and what to do about it.' })
  message!: string;
}

/** The base of each mutation's payload, whose other fields are nullable. */
@ObjectType()
export abstract class Payload {
  @Field(() => [UserError], { description: 'Empty when the mutation succeeded.' })
  userErrors!: UserError[];
}

@ObjectType({ description: 'The result of deleting something.' })
export class DeletePayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'The id that it had.' })
  deletedId?: string;
}

export type PayloadOf<Fields> = Promise<Partial<Fields> & Payload>;

/** Runs a mutation. A `FormlexError` becomes its `userErrors`. */
export async function payload<Fields extends object>(mutate: () => Promise<Fields>): PayloadOf<Fields> {
  try {
    return { ...(await mutate()), userErrors: [] };
  } catch (error) {
    if (!(error instanceof FormlexError)) throw error;
    return { ...({} as Partial<Fields>), userErrors: [{ code: error.code, message: redact(error.message) }] };
  }
}
