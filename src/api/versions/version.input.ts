import { GraphQLJSON } from 'graphql-scalars';
import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { DEFAULT_SAMPLE } from '../../jobs/models/supplies.js';
import { ModelKind, SourceRole } from '../../store/generated/enums.js';
import { ConnectionArgs } from '../core/connection.js';
import { Tag } from './version.type.js';

@InputType({ description: 'A version.' })
export class ModelVersionInput {
  @Field(() => ID, { description: "The version's id." })
  modelVersionId!: string;
}

@InputType()
abstract class NotesInput {
  @Field(() => String, { nullable: true, description: 'What to say about the version.' })
  description?: string | null;

  @Field(() => [Tag], { nullable: true, description: 'Tags to set. Each replaces the one with its key.' })
  tags?: Tag[] | null;
}

@InputType({ description: 'Which model to train, and how.' })
export class TrainModelInput extends NotesInput {
  @Field(() => String, { description: 'The name of the domain whose stored data teaches.' })
  domain!: string;

  @Field(() => ModelKind, { description: 'The kind of model.' })
  kind!: ModelKind;

  @Field(() => String, { nullable: true, description: "One of `Model.algorithms`. Default: production's." })
  algorithm?: string | null;

  @Field(() => Int, { nullable: true, description: 'Seeds the random choices of training. Default: 1.' })
  seed?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: `How many pages with no correction to read, besides all the others. Default: ${DEFAULT_SAMPLE}.`,
  })
  sample?: number | null;

  @Field(() => Boolean, { nullable: true, description: "Learn from the domain's data alone, with no base version." })
  fromScratch?: boolean | null;

  @Field(() => GraphQLJSON, {
    nullable: true,
    description:
      "For TREE: `features` and `forbidden`, as in the file of `formlex tree train --rules`. Default: production's.",
  })
  rules?: unknown;
}

@InputType({ description: 'A model file to register.' })
export class ImportModelVersionInput extends NotesInput {
  @Field(() => String, {
    nullable: true,
    description: 'The domain that gets it, made on first use. Default: the one that the file names.',
  })
  domain?: string | null;

  @Field(() => String, { description: 'The file, in base64: what `fileUrl` or `formlex train` gives.' })
  file!: string;
}

@InputType({ description: 'What to change about a version. What is left out stays.' })
export class UpdateModelVersionInput extends NotesInput {
  @Field(() => ID, { description: "The version's id." })
  modelVersionId!: string;

  @Field(() => [String], { nullable: true, description: 'The keys of tags to take away.' })
  removeTags?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Archives it, or restores it. It keeps its aliases.' })
  archived?: boolean | null;
}

@ArgsType()
export class TrainingSourcesArgs extends ConnectionArgs {
  @Field(() => SourceRole, { nullable: true, description: 'Only those with this role.' })
  role?: SourceRole | null;
}
