import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { ChangeOutcome } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';

@InputType({ description: 'Which two versions to compare, and on what.' })
export class CompareModelVersionsInput {
  @Field(() => ID, {
    nullable: true,
    description: "The version to compare with. Default: the domain's production version.",
  })
  fromVersionId?: string | null;

  @Field(() => ID, { description: 'The version in question.' })
  toVersionId!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Whose stored data to run them on. Default: the domain of `to`, or that of `from` if `to` is generic.',
  })
  domain?: string | null;
}

@ArgsType()
export class ChangesArgs extends ConnectionArgs {
  @Field(() => ChangeOutcome, { nullable: true, description: 'Only changes with this outcome.' })
  outcome?: ChangeOutcome | null;
}
