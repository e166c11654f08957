import { ArgsType, Field, Float, ID, InputType, Int } from 'type-graphql';
import { Verdict } from '../../store/generated/enums.js';

@ArgsType()
class TopArgs {
  @Field(() => Int, {
    nullable: true,
    description: "Also give each left field's best partners, up to this many, as a heat map needs.",
  })
  top?: number | null;
}

@ArgsType()
export class FormPairArgs extends TopArgs {
  @Field(() => ID, { description: 'One form.' })
  leftFormId!: string;

  @Field(() => ID, { description: 'The other form.' })
  rightFormId!: string;
}

@ArgsType()
export class CorrespondencesCsvArgs extends FormPairArgs {
  @Field(() => Float, { nullable: true, description: 'Only pairs that score at least this, and are not rejected.' })
  threshold?: number | null;
}

@ArgsType()
export class ConceptMatchesArgs extends TopArgs {
  @Field(() => ID, { description: 'A form of any domain.' })
  formId!: string;

  @Field(() => String, { description: 'The name of the domain whose concepts to match it against.' })
  domain!: string;
}

@InputType({ description: 'A field from elsewhere, such as a column of a table. Give what is known of it.' })
export class ListedFieldInput {
  @Field(() => String, { nullable: true, description: 'What to call it in the result. Default: its place, from 0.' })
  id?: string | null;

  @Field(() => String, { nullable: true, description: 'What a person reads.' })
  label?: string | null;

  @Field(() => String, { nullable: true, description: 'The caption that it shares with other fields.' })
  group?: string | null;

  @Field(() => String, { nullable: true, description: 'Its internal name.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'The kind of control: `text`, `select`, `checkbox`…' })
  kind?: string | null;

  @Field(() => [String], { nullable: true, description: 'The values that it offers.' })
  values?: string[] | null;
}

@ArgsType()
export class FieldListsArgs extends TopArgs {
  @Field(() => [ListedFieldInput], { description: 'One list of fields, in order.' })
  left!: ListedFieldInput[];

  @Field(() => [ListedFieldInput], { description: 'The other list.' })
  right!: ListedFieldInput[];
}

@InputType({ description: 'Whether two elements of different forms ask for the same thing.' })
export class JudgeCorrespondenceInput {
  @Field(() => ID, { description: 'One element.' })
  leftElementId!: string;

  @Field(() => ID, { description: 'The other element.' })
  rightElementId!: string;

  @Field(() => Verdict, { nullable: true, description: 'Null withdraws the standing verdict.' })
  verdict?: Verdict | null;
}
