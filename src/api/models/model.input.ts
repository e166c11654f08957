import { ArgsType, Field, GraphQLISODateTime, InputType, Int } from 'type-graphql';
import { ModelKind } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';
import { ModelVersionInput } from '../versions/version.input.js';
import { Tag } from '../versions/version.type.js';

const RELABEL = { nullable: true, description: 'Also starts `relabelDomain`, so that stored forms follow.' };

@InputType()
abstract class ModelInput {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;

  @Field(() => ModelKind, { description: 'The kind of model.' })
  kind!: ModelKind;
}

@InputType({ description: 'Which version to make production.' })
export class PromoteModelVersionInput extends ModelVersionInput {
  @Field(() => Boolean, { nullable: true, description: 'Promotes it without asking the gate. The history says so.' })
  force?: boolean | null;

  @Field(() => Boolean, RELABEL)
  relabel?: boolean | null;
}

@InputType({ description: 'Whose last promotion to take back.' })
export class RollbackModelInput extends ModelInput {
  @Field(() => Boolean, RELABEL)
  relabel?: boolean | null;
}

@InputType({ description: 'Which alias to point at a version.' })
export class SetModelAliasInput extends ModelVersionInput {
  @Field(() => String, { description: 'Any but `production`: small letters, digits, `.`, `_` and `-`.' })
  alias!: string;
}

@InputType({ description: 'Which alias to take away.' })
export class RemoveModelAliasInput extends ModelInput {
  @Field(() => String, { description: 'Any but `production`.' })
  alias!: string;
}

@InputType({ description: 'Whose stored forms to label again.' })
export class RelabelDomainInput {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;
}

@ArgsType()
export class VersionArgs {
  @Field(() => Int, { nullable: true, description: 'Its number, in place of an alias.' })
  number?: number | null;

  @Field(() => String, { nullable: true, description: 'An alias. Default: `production`.' })
  alias?: string | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'What the alias pointed at then. Default: now.' })
  at?: Date | null;
}

@ArgsType()
export class VersionsArgs extends ConnectionArgs {
  @Field(() => Boolean, { nullable: true, description: 'Only archived versions, or only the others. Default: all.' })
  archived?: boolean | null;

  @Field(() => Tag, { nullable: true, description: 'Only versions with this tag.' })
  tag?: Tag | null;
}

@ArgsType()
export class AliasHistoryArgs extends ConnectionArgs {
  @Field(() => String, { nullable: true, description: 'Only the moves of this alias.' })
  alias?: string | null;
}
