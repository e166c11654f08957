import { Field, Float, ObjectType } from 'type-graphql';

@ObjectType({ description: 'A number with a name.' })
export class NamedValue {
  @Field(() => String, { description: 'What is measured.' })
  name!: string;

  @Field(() => Float, { description: 'The measure.' })
  value!: number;
}
