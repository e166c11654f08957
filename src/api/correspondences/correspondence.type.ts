import { Field, Float, ObjectType } from 'type-graphql';
import { Verdict } from '../../store/generated/enums.js';
import { Concept } from '../concepts/concept.type.js';
import { NamedValue } from '../core/named-value.type.js';
import { Payload } from '../core/payload.js';
import { Element } from '../elements/element.type.js';

@ObjectType({ description: 'An option of a matched field.' })
class MatchedOption {
  @Field(() => String, { description: 'What it submits.' })
  value!: string;

  @Field(() => String, { description: 'What a person reads.' })
  text!: string;
}

@ObjectType({ description: 'Two options that mean the same, such as "CA" and "California".' })
class OptionMatch {
  @Field(() => MatchedOption, { description: "The left field's." })
  left!: MatchedOption;

  @Field(() => MatchedOption, { description: "The right field's." })
  right!: MatchedOption;
}

@ObjectType()
abstract class Match {
  @Field(() => Float, { description: 'The chance that the two ask for the same thing, given the other fields.' })
  score!: number;

  @Field(() => Boolean, { description: 'Whether it belongs to the best consistent assignment.' })
  assigned!: boolean;

  @Field(() => [NamedValue], { description: 'What speaks for it (up to 1) and against it (down to -1).' })
  evidence!: NamedValue[];

  @Field(() => [OptionMatch], { description: 'The options that mean the same, if it is assigned.' })
  options!: OptionMatch[];
}

@ObjectType({ description: 'Two elements of different forms that may ask for the same thing.' })
export class Correspondence extends Match {
  @Field(() => Element, { description: "The left form's element." })
  left!: Element;

  @Field(() => Element, { description: "The right form's element." })
  right!: Element;

  @Field(() => Verdict, { nullable: true, description: 'What a person said of the pair.' })
  verdict!: Verdict | null;
}

@ObjectType({ description: 'An element, and a concept that it may ask for.' })
export class ConceptMatch extends Match {
  @Field(() => Element, { name: 'element', description: "The form's element." })
  left!: Element;

  @Field(() => Concept, { name: 'concept', description: "The domain's concept." })
  right!: Concept;
}

@ObjectType({ description: 'Two listed fields that may ask for the same thing.' })
export class FieldMatch extends Match {
  @Field(() => String, { description: 'The id of the field in the left list.' })
  left!: string;

  @Field(() => String, { description: 'The id of the field in the right list.' })
  right!: string;
}

@ObjectType({ description: 'The result of a verdict on two elements.' })
export class CorrespondencePayload extends Payload {
  @Field(() => Correspondence, { nullable: true, description: 'The pair as it stands now.' })
  correspondence?: Correspondence;
}
