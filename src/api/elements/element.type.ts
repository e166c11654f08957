import { Field, GraphQLISODateTime, Int, ObjectType } from 'type-graphql';
import { connectionType } from '../core/connection.js';
import { Detail } from '../core/detail.js';
import { Node } from '../core/node.js';
import { Addressed } from '../forms/addressed.type.js';
import { Box, Step } from '../pages/layout.type.js';

@ObjectType({ description: 'A choice of a select, or of a list of suggestions.' })
class FieldOption {
  @Field(() => String, { description: 'What it submits.' })
  value!: string;

  @Field(() => String, { description: 'What a person reads.' })
  text!: string;

  @Field(() => Boolean, { nullable: true, description: 'True if it is selected by default.' })
  selected?: boolean;

  @Field(() => Boolean, { nullable: true, description: "True if it can't be chosen." })
  disabled?: boolean;
}

@ObjectType({ description: 'The options that a field offers once another field is set, such as the models of a make.' })
class DependentOptions {
  @Field(() => [Step], { description: 'What to do first.' })
  steps!: Step[];

  @Field(() => [FieldOption], { description: 'What the field offers then.' })
  options!: FieldOption[];
}

@ObjectType({ description: "What a field's attributes demand. Each is null where the attribute is absent." })
class FieldConstraints {
  @Field(() => Boolean, { nullable: true, description: 'It must be filled in. See also `Mapping.required`.' })
  required?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'It is neither editable nor submitted.' })
  disabled?: boolean;

  @Field(() => Boolean, { nullable: true, description: "It can't be typed into." })
  readOnly?: boolean;

  @Field(() => Boolean, { nullable: true, description: 'It takes several values.' })
  multiple?: boolean;

  @Field(() => String, { nullable: true, description: 'A regular expression that its whole value must match.' })
  pattern?: string;

  @Field(() => String, { nullable: true, description: 'Its least value.' })
  min?: string;

  @Field(() => String, { nullable: true, description: 'Its greatest value.' })
  max?: string;

  @Field(() => String, { nullable: true, description: 'The step between its values.' })
  step?: string;

  @Field(() => Int, { nullable: true, description: 'Its least length.' })
  minLength?: number;

  @Field(() => Int, { nullable: true, description: 'Its greatest length.' })
  maxLength?: number;

  @Field(() => String, { nullable: true, description: 'The kinds of file that it takes.' })
  accept?: string;
}

@ObjectType({ implements: Node, description: 'A field of a form. It keeps its id when its page is extracted again.' })
export class Element extends Addressed {
  @Field(() => String, { description: 'The `type` of an `<input>`, or the nearest one, or `select` or `textarea`.' })
  kind!: string;

  @Field(() => String, { nullable: true, description: 'The name that it submits.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Its `id` attribute.' })
  @Detail('id')
  htmlId!: string | null;

  @Field(() => Box, { description: 'Where it is, in the state that first shows it.' })
  @Detail()
  box!: Box;

  @Field(() => String, { nullable: true, description: 'What a radio or checkbox submits.' })
  @Detail()
  value!: string | null;

  @Field(() => String, { nullable: true, description: 'As the markup has it: never as typed, and never a password.' })
  @Detail()
  defaultValue!: string | null;

  @Field(() => Boolean, { nullable: true, description: 'True for a radio or checkbox that starts out checked.' })
  @Detail()
  defaultChecked?: boolean;

  @Field(() => [FieldOption], { description: 'Its choices, if it has any.' })
  @Detail()
  options!: FieldOption[];

  @Field(() => [DependentOptions], { nullable: true, description: 'Choices that depend on another field, if any do.' })
  @Detail()
  dependentOptions?: DependentOptions[];

  @Field(() => FieldConstraints, { description: 'What its attributes demand.' })
  @Detail()
  constraints!: FieldConstraints;

  @Field(() => String, { nullable: true, description: 'Its `placeholder` attribute.' })
  @Detail()
  placeholder?: string;

  @Field(() => String, { nullable: true, description: 'Its `autocomplete` attribute.' })
  @Detail()
  autocomplete?: string;

  @Field(() => Boolean, { nullable: true, description: 'True if it is made of ARIA roles or `contenteditable`.' })
  @Detail()
  custom?: boolean;

  @Field(() => Int, { description: "The first of its page's `states` that shows it." })
  @Detail('state')
  stateIndex!: number;

  @Field(() => [Step], {
    description: 'What reveals it on a freshly loaded page. Empty if it is there from the start.',
  })
  @Detail()
  steps!: Step[];

  @Field(() => GraphQLISODateTime, {
    nullable: true,
    description: 'Since when its page has lacked it. Lists leave it out.',
  })
  removedAt!: Date | null;
}

export const ElementConnection = connectionType('Element', () => Element);
