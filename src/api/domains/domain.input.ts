import { Field, InputType } from 'type-graphql';

@InputType({ description: 'Which domain to delete.' })
export class DeleteDomainInput {
  @Field(() => String, { description: 'Its name.' })
  domain!: string;
}
