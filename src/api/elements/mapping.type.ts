import { Field, Float, GraphQLISODateTime, ObjectType, registerEnumType } from 'type-graphql';
import { NamedValue } from '../core/named-value.type.js';
import { Box } from '../pages/layout.type.js';

const MappingSource = {
  DECLARED: 'declared',
  MODEL: 'model',
  RECONCILED: 'reconciled',
  ATTRIBUTE: 'attribute',
  CORRECTED: 'corrected',
};

registerEnumType(MappingSource, {
  name: 'MappingSource',
  description: 'Where a label came from.',
  valuesConfig: {
    DECLARED: { description: 'The page links it to the field.' },
    MODEL: { description: 'The model chose it among the candidates.' },
    RECONCILED: { description: "The domain's vocabulary settled it." },
    ATTRIBUTE: { description: "Nothing visible serves, so it is the field's `aria-label` or `title`." },
    CORRECTED: { description: 'A person corrected or confirmed it.' },
  },
});

@ObjectType({ description: "What a person reads as an element's caption. Corrections outrank the model." })
export class Mapping {
  @Field(() => String, { nullable: true, description: 'Without its colon or asterisk. Null if the field has none.' })
  label!: string | null;

  @Field(() => Box, { nullable: true, description: 'Where the label is, if it is visible text that the model found.' })
  labelBox!: Box | null;

  @Field(() => String, {
    nullable: true,
    description: 'The caption that it shares with others, such as a radio question.',
  })
  group!: string | null;

  @Field(() => String, { nullable: true, description: 'Help on what to enter.' })
  hint!: string | null;

  @Field(() => Boolean, { description: 'It must be filled in, by its attributes or by a mark in its caption.' })
  required!: boolean;

  @Field(() => Float, { description: 'The chance that the label is right, from 0 to 1.' })
  confidence!: number;

  @Field(() => MappingSource, { description: 'Where the label came from.' })
  source!: string;

  @Field(() => GraphQLISODateTime, { description: 'The last change to the element or its mapping.' })
  updatedAt!: Date;
}

@ObjectType({ description: 'A type that a field may have.' })
class TypeGuess {
  @Field(() => String, { description: 'Such as `email` or `postal-code`.' })
  name!: string;

  @Field(() => Float, { description: 'The chance that it is right, from 0 to 1.' })
  confidence!: number;
}

@ObjectType({ description: 'What a field asks for.' })
export class FieldType extends TypeGuess {
  @Field(() => [TypeGuess], { description: 'The next most likely types, best first.' })
  runnersUp!: TypeGuess[];
}

@ObjectType({ description: 'A text that was considered as the label of an element.' })
export class Candidate {
  @Field(() => String, { nullable: true, description: 'Null stands for "no label".' })
  text!: string | null;

  @Field(() => Box, { nullable: true, description: 'Where it is, if it is visible text.' })
  box!: Box | null;

  @Field(() => Float, { description: 'From 0 to 1.' })
  score!: number;
}

@ObjectType({ description: "A reason for a candidate's score." })
export class Feature extends NamedValue {
  @Field(() => Float, { description: 'How far it moved the score, in log-odds.' })
  contribution!: number;
}
