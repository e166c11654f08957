import { Field, GraphQLISODateTime, ObjectType } from 'type-graphql';

/** The base of what a person says and can take back. */
@ObjectType()
export abstract class Undoable {
  @Field(() => String, { description: 'Who made it.' })
  author!: string;

  @Field(() => GraphQLISODateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => String, { nullable: true, description: 'Who undid it.' })
  undoneBy!: string | null;

  @Field(() => GraphQLISODateTime, { nullable: true, description: 'When it was undone.' })
  undoneAt!: Date | null;
}
