import { Field, GraphQLISODateTime, Int, ObjectType } from 'type-graphql';
import { connectionType } from '../core/connection.js';
import { Node } from '../core/node.js';

@ObjectType({ implements: Node, description: 'A set of pages that share models, such as `generic` or `airfare`.' })
export class Domain {
  @Field(() => String, { description: 'Unique among domains.' })
  name!: string;

  @Field(() => Int, { description: 'How many pages it holds.' })
  pageCount!: number;

  @Field(() => Int, { description: 'How many forms its pages have.' })
  formCount!: number;

  @Field(() => Int, { description: 'How many elements its forms have.' })
  elementCount!: number;

  @Field(() => GraphQLISODateTime, { description: 'When it was first used.' })
  createdAt!: Date;
}

export const DomainConnection = connectionType('Domain', () => Domain);
