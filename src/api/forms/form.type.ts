import { Field, GraphQLISODateTime, ObjectType, registerEnumType } from 'type-graphql';
import { PURPOSES } from '../../matching/purpose.js';
import { connectionType } from '../core/connection.js';
import { Detail } from '../core/detail.js';
import { Node } from '../core/node.js';
import { Addressed } from './addressed.type.js';

export const FormPurpose = Object.fromEntries(PURPOSES.map((purpose) => [purpose.toUpperCase(), purpose]));
registerEnumType(FormPurpose, { name: 'FormPurpose', description: 'What a form is for.' });

@ObjectType({ description: 'A button that submits a form.' })
export class SubmitControl extends Addressed {
  @Field(() => String, { description: 'What a person reads on it.' })
  @Detail()
  text!: string;

  @Field(() => String, { nullable: true, description: 'The name that it submits.' })
  @Detail()
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'The value that it submits.' })
  @Detail()
  value!: string | null;
}

@ObjectType({ implements: Node, description: 'A form. It keeps its id when its page is extracted again.' })
export class Form extends Addressed {
  @Field(() => FormPurpose, { description: 'What it is for.' })
  purpose!: string;

  @Field(() => String, { nullable: true, description: 'Its `name` attribute.' })
  @Detail()
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Its `id` attribute.' })
  @Detail('id')
  htmlId!: string | null;

  @Field(() => Boolean, {
    description: 'The page has no `<form>` for these fields, which belong together all the same.',
  })
  @Detail()
  implied!: boolean;

  @Field(() => String, { nullable: true, description: "Where it submits to, resolved against the page's URL." })
  @Detail()
  action!: string | null;

  @Field(() => String, { description: 'In upper case, such as `POST`.' })
  @Detail()
  method!: string;

  @Field(() => String, { description: 'The media type that it submits in.' })
  @Detail()
  encoding!: string;

  @Field(() => [String], { description: 'The names of its hidden fields. Their values are never kept.' })
  @Detail()
  hiddenFields!: string[];

  @Field(() => GraphQLISODateTime, { description: 'The last change to it, its elements or their mappings.' })
  updatedAt!: Date;

  @Field(() => GraphQLISODateTime, {
    nullable: true,
    description: 'Since when its page has lacked it. Lists leave it out.',
  })
  removedAt!: Date | null;
}

export const FormConnection = connectionType('Form', () => Form);
