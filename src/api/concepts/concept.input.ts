import { Field, ID, InputType } from 'type-graphql';
import { Verdict } from '../../store/generated/enums.js';

@InputType({ description: 'Which concept to accept.' })
export class AcceptConceptInput {
  @Field(() => ID, { description: 'The concept.' })
  conceptId!: string;
}

@InputType({ description: "A concept's new name." })
export class RenameConceptInput extends AcceptConceptInput {
  @Field(() => String, {
    description: 'Also names the field type that its members teach: "Cabin class" teaches `cabin-class`.',
  })
  name!: string;
}

@InputType({ description: 'Which concepts to make one.' })
export class MergeConceptsInput extends AcceptConceptInput {
  @Field(() => [ID], { description: 'The concepts whose members it takes over.' })
  otherIds!: string[];
}

@InputType({ description: 'Which members to make a concept of their own.' })
export class SplitConceptInput extends RenameConceptInput {
  @Field(() => [ID], { description: 'The members that leave for the new concept.' })
  elementIds!: string[];
}

@InputType({ description: 'Whether an element belongs to a concept.' })
export class JudgeConceptMemberInput extends AcceptConceptInput {
  @Field(() => ID, { description: "An element of the concept's domain." })
  elementId!: string;

  @Field(() => Verdict, { nullable: true, description: 'Null withdraws the standing verdict.' })
  verdict?: Verdict | null;
}

@InputType({ description: 'Whose concepts to rebuild.' })
export class RebuildConceptsInput {
  @Field(() => String, { description: "The domain's name." })
  domain!: string;
}

@InputType({ description: 'A concept of your own.' })
export class CreateConceptInput extends RebuildConceptsInput {
  @Field(() => String, { description: 'Its name, which also names the field type that its members teach.' })
  name!: string;

  @Field(() => [ID], { nullable: true, description: 'Its first members. Like fields of other forms join them.' })
  elementIds?: string[] | null;
}
